import { wholeApi, type ApiClient } from '@biopark/api-client';
import { useApiPart } from './connection.ts';

/** Every call. Only screens import this, which keeps the calls out of the shell's chunk. */
export const useApi = (): ApiClient => useApiPart(wholeApi);
