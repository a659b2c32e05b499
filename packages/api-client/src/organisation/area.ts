import type { Transport } from '../request/transport.ts';

export const organisationArea = (_transport: Transport) => ({});
