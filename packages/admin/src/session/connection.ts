import {
  createTransport,
  sessionApi,
  tokenStorage,
  type Transport,
  type ApiClientOptions,
} from '@biopark/api-client';
import type { Credentials } from '@biopark/domain';
import { QueryClient, queryOptions } from '@tanstack/react-query';
import { createContext, use, useMemo } from 'react';
import { clearSessionState } from '../storage/useStored.ts';

export const USER_KEY = 'currentUser';

/** The client and the cache of its answers, wired so that no screen has to refresh anything itself. */
export function createConnection(options: ApiClientOptions) {
  const queries = new QueryClient({
    defaultOptions: { queries: { retry: false, networkMode: 'always' } },
  });
  const expiryListeners = new Set<() => void>();

  const transport = createTransport({
    ...options,
    onWrite(path) {
      // Signing in and out handle the cache themselves, and an upload changes no record yet.
      if (!/^\/(sys|form)\//.test(path))
        void queries.invalidateQueries({ predicate: ({ meta }) => !meta?.keptOnWrite });
    },
    onError({ kind, details }) {
      if (kind === 'unauthenticated') expiryListeners.forEach((listener) => listener());
      if (details.passwordChangeRequired) void queries.invalidateQueries({ queryKey: [USER_KEY] });
    },
  });

  const api = sessionApi(transport);

  return {
    transport,
    api,
    queries,
    userQuery: queryOptions({
      queryKey: [USER_KEY],
      queryFn: () => api.accounts.currentUser(),
      // The page's entry has just asked, and signing in empties the cache.
      refetchOnMount: false,
      meta: { keptOnWrite: true },
    }),
    parkQuery: queryOptions({
      queryKey: ['parkInfo'],
      queryFn: () => api.accounts.parkInfo(),
      staleTime: Infinity,
      meta: { keptOnWrite: true },
    }),
    onExpiry(listener: () => void) {
      expiryListeners.add(listener);
      return () => void expiryListeners.delete(listener);
    },
    async signIn(credentials: Credentials) {
      tokenStorage.set((await api.accounts.login(credentials)).token, credentials);
    },
    /** Drops all that the last user saw. */
    forgetData() {
      clearSessionState();
      queries.clear();
    },
  };
}

export type Connection = ReturnType<typeof createConnection>;

export const ConnectionContext = createContext<Connection | null>(null);

export function useConnection(): Connection {
  const connection = use(ConnectionContext);
  if (!connection) throw new Error('Screens must be inside <App>.');
  return connection;
}

/** Some of the client's calls, for a screen whose first load has a budget. */
export function useApiPart<Part>(partOver: (transport: Transport) => Part): Part {
  const { transport } = useConnection();
  return useMemo(() => partOver(transport), [partOver, transport]);
}
