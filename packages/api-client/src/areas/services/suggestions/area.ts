import type { Transport } from '../../../transport/transport.ts';
import { suggestionsApi } from './suggestionsApi.ts';

export const suggestionsArea = (transport: Transport) => ({
  suggestions: suggestionsApi(transport),
});
