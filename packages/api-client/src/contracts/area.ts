import type { Transport } from '../request/transport.ts';

export const contractsArea = (_transport: Transport) => ({});
