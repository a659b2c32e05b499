import type { Transport } from '../request/transport.ts';

export const demandsArea = (_transport: Transport) => ({});
