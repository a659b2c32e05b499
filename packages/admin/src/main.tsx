import { tokenStorage } from '@biopark/api-client';
import { notifyManager } from '@tanstack/react-query';
import { App } from './App.tsx';
import { basename, client, mountPage } from './app/mountPage.tsx';
import { createConnection } from './app/session/connection.ts';
import { routeTable } from './routes.ts';

/** How long the page may stay blank before a skeleton shows. */
const PATIENCE_MS = 400;

// An answer is shown in the task that brought it; by default it would wait for a timer.
notifyManager.setScheduler(queueMicrotask);

const connection = createConnection(client);
const { queries, userQuery, parkQuery } = connection;

// With the user, the park and the screen's code at hand, the page renders once and not three times.
const ready = Promise.all([
  tokenStorage.get() && queries.prefetchQuery(userQuery),
  queries.prefetchQuery(parkQuery),
  routeTable.routeAt(location.pathname.slice(basename.length - 1))?.screen.preload(),
]);

void Promise.race([ready, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]).then(() =>
  mountPage(<App client={client} connection={connection} />),
);
