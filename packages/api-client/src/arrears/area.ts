import type { Transport } from '../request/transport.ts';

export const arrearsArea = (_transport: Transport) => ({});
