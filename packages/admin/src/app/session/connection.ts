import {
  ApiError,
  createTransport,
  sessionApi,
  tokenStorage,
  type ApiClientOptions,
  type Transport,
} from '@biopark/api-client';
import type { Credentials, CurrentUser } from '@biopark/domain/internal';
import { QueryClient, queryOptions } from '@tanstack/react-query';
import { createContext, use, useMemo } from 'react';
import { claimSessionState, clearSessionState } from '../storage/useStored.ts';

export const USER_KEY = 'currentUser';

const SLOWEST_REFRESH_MS = 1000;

/** Lets a React effect listen. */
function signal() {
  const listeners = new Set<() => void>();
  return {
    fire: () => listeners.forEach((listener) => listener()),
    listen(listener: () => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

/**
 * The client and the cache of its answers, wired so that no screen has to refresh anything itself.
 * Once it shows a user it makes no call as anybody else: it ends instead, and fires `onTakeover`.
 */
export function createConnection(options: ApiClientOptions) {
  const queries = new QueryClient({
    defaultOptions: { queries: { retry: false, networkMode: 'always' } },
  });
  const [expiry, takeover] = [signal(), signal()];
  /** The token that is known to be the shown user's. */
  let proven: string | null = null;
  let ended = false;

  /** Tabs share a remembered token, so a sign-in in one replaces it under the others. */
  async function getToken() {
    const token = tokenStorage.get();
    const shown = queries.getQueryData<CurrentUser>([USER_KEY]);
    if (!ended && token && shown && token !== proven) {
      const { accounts } = sessionApi(createTransport({ ...options, getToken: () => token }));
      const holder = await accounts.currentUser().catch((error: ApiError) => {
        if (error.kind !== 'unauthenticated') throw error;
      });
      if (!holder || holder.id === shown.id) proven = token;
      else if (!ended) {
        ended = true;
        takeover.fire();
      }
    }
    if (ended) throw new ApiError('aborted', '已取消');
    return token;
  }

  let [refreshing, stale] = [false, false];
  /** Writes that follow each other quickly, as in a bulk run, share one refresh. */
  async function refresh() {
    stale = true;
    if (refreshing) return;
    refreshing = true;
    while (stale) {
      stale = false;
      const done = queries.invalidateQueries({ predicate: ({ meta }) => !meta?.keptOnWrite });
      await Promise.race([done, new Promise((resolve) => setTimeout(resolve, SLOWEST_REFRESH_MS))]);
    }
    refreshing = false;
  }

  const transport = createTransport({
    ...options,
    getToken,
    onUserChange() {
      // What was cached under other roles or another company may be out of the user's reach.
      queries.removeQueries({ type: 'inactive', predicate: ({ meta }) => !meta?.keptOnWrite });
      void queries.invalidateQueries();
    },
    onWrite(path) {
      // Signing in and out handle the cache themselves, and an upload changes no record yet.
      if (!/^\/(sys|form)\//.test(path)) void refresh();
    },
    onError({ kind }) {
      if (kind === 'unauthenticated') expiry.fire();
      // The page offered what the user may not do, so what it knows of them may be stale.
      if (kind === 'forbidden') void queries.invalidateQueries({ queryKey: [USER_KEY] });
    },
  });

  const api = sessionApi(transport);

  return {
    transport,
    api,
    queries,
    userQuery: queryOptions({
      queryKey: [USER_KEY],
      async queryFn() {
        const token = await getToken();
        const user = await api.accounts.currentUser();
        proven = token;
        claimSessionState(user.id);
        return user;
      },
      // The page's entry has just asked, and signing in empties the cache.
      refetchOnMount: false,
      meta: { keptOnWrite: true },
    }),
    parkQuery: queryOptions({
      queryKey: ['parkInfo'],
      queryFn: () => api.accounts.parkInfo(),
      staleTime: Infinity,
    }),
    onExpiry: expiry.listen,
    onTakeover: takeover.listen,
    async signIn(credentials: Credentials) {
      tokenStorage.set((await api.accounts.login(credentials)).token, credentials);
    },
    /** Drops all that the last user saw. */
    forgetData() {
      clearSessionState();
      // The park's name and colour are public, and would flicker.
      queries.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'parkInfo' });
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
