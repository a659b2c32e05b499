import type { Transport } from '../request/transport.ts';

export const financingArea = (_transport: Transport) => ({});
