import type { Transport } from '../request/transport.ts';

export const meetingsArea = (_transport: Transport) => ({});
