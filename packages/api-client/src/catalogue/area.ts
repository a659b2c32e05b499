import type { Transport } from '../request/transport.ts';

export const catalogueArea = (_transport: Transport) => ({});
