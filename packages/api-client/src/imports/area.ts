import type { Transport } from '../request/transport.ts';

export const importsArea = (_transport: Transport) => ({});
