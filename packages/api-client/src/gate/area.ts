import type { Transport } from '../request/transport.ts';

export const gateArea = (_transport: Transport) => ({});
