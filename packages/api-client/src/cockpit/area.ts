import type { Transport } from '../request/transport.ts';

export const cockpitArea = (_transport: Transport) => ({});
