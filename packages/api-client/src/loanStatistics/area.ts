import type { Transport } from '../request/transport.ts';

export const loanStatisticsArea = (_transport: Transport) => ({});
