import type { Transport } from '../request/transport.ts';

export const appointmentsArea = (_transport: Transport) => ({});
