import type { Transport } from '../request/transport.ts';

export const suggestionsArea = (_transport: Transport) => ({});
