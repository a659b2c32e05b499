import type { Transport } from '../request/transport.ts';

export const supermarketArea = (_transport: Transport) => ({});
