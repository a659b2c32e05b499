import type { Transport } from '../request/transport.ts';

export const gradingArea = (_transport: Transport) => ({});
