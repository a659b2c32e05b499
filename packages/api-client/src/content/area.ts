import type { Transport } from '../request/transport.ts';

export const contentArea = (_transport: Transport) => ({});
