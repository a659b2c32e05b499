import type { Transport } from '../request/transport.ts';

export const roadshowsArea = (_transport: Transport) => ({});
