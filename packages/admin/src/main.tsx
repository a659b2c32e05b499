import { tokenStorage } from '@biopark/api-client';
import { App } from './App.tsx';
import { basename, client, mountPage } from './mountPage.tsx';
import { routeAt } from './routing/routes.ts';
import { createConnection } from './session/connection.ts';

// The user, the park and the screen's code are all on their way before the first render.
const connection = createConnection(client);
if (tokenStorage.get()) void connection.queries.prefetchQuery(connection.userQuery);
void connection.queries.prefetchQuery(connection.parkQuery);
routeAt(location.pathname.slice(basename.length - 1))?.screen.preload();

mountPage(<App client={client} connection={connection} />);
