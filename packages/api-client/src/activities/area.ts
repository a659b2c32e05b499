import type { Transport } from '../request/transport.ts';

export const activitiesArea = (_transport: Transport) => ({});
