import type { Transport } from '../request/transport.ts';

export const productsArea = (_transport: Transport) => ({});
