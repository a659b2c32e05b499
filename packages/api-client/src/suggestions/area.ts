import type { Transport } from '../request/transport.ts';
import { suggestionsApi } from './suggestionsApi.ts';

export const suggestionsArea = (transport: Transport) => ({
  suggestions: suggestionsApi(transport),
});
