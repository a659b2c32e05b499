import { createApiClient } from '@biopark/api-client';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { createBackend } from '../areaList.ts';
import { DEMO_PASSWORD } from '../areas/people/accounts/demoAccounts.ts';
import { createApp } from '../hosts/http/createApp.ts';
import { openPark } from '../hosts/node/openPark.ts';
import { readSettings } from '../hosts/node/settings.ts';
import { readWorkbook } from '../platform/sheets/readWorkbook.ts';
import { cheapPasswords, SEEDED_AT, seededLocation } from './seededBackups.ts';

/** A seeded park behind real HTTP, whose clock starts at 10:00 on 18 March 2026 and moves only when told. */
async function startPark({ env = {}, demo = true, companies = 16, months = 3 } = {}) {
  const location = await seededLocation({ companies, months });
  const { directory, databaseUrl } = location;
  const settings = readSettings({ ...env, DATABASE_URL: databaseUrl });
  const { store, services } = await openPark(directory, settings);

  let now = SEEDED_AT;
  services.now = () => new Date(now);
  services.passwords = cheapPasswords;
  services.sheets = { ...services.sheets, read: async (bytes) => readWorkbook(bytes) };
  if (!demo)
    await store.write((db) => db.deleteFrom('parkSettings').where('name', '=', 'demo').execute());

  const app = await createApp({ store, services }, settings);
  const origin = await app.listen({ port: 0, host: '127.0.0.1' });
  const baseUrl = origin + settings.apiBase;
  const client = (token, options) =>
    Object.assign(createApiClient({ baseUrl, getToken: () => token, ...options }), { token });

  return {
    store,
    services,
    origin,
    location,
    baseUrl,
    client,
    /** A client that is signed in as a demo account. */
    as: async (username, password = DEMO_PASSWORD) =>
      client((await client().accounts.login({ username, password })).token),
    rows: (table, where = {}) =>
      store.read((db) =>
        db
          .selectFrom(table)
          .selectAll()
          .where((eb) => eb.and(where))
          .execute(),
      ),
    doChores: createBackend(store, services).doChores,
    passMinutes: (minutes) => (now += minutes * 60_000),
    async close() {
      app.server.closeAllConnections();
      await app.close();
      await store.close();
      await location.remove();
    },
  };
}

/** A park for the running test alone. */
export async function freshPark(options) {
  const park = await startPark(options);
  onTestFinished(park.close);
  return park;
}

/** One park for a whole file, for tests that leave each other's data alone. */
export function sharedPark(options) {
  const park = {};
  beforeAll(async () => void Object.assign(park, await startPark(options)));
  afterAll(() => park.close());
  return park;
}
