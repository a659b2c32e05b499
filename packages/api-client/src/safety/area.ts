import type { Transport } from '../request/transport.ts';

export const safetyArea = (_transport: Transport) => ({});
