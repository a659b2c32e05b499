import { validate } from '@biopark/domain/internal/schemas';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { createBackend } from './areaList.ts';
import { uploadPicture } from './areas/people/reviews/testing/applicants.ts';
import { layoutAfter } from './hosts/node/backup/layout.ts';
import { appliedMigrations } from './platform/db/migrate.ts';
import { freshPark } from './testing/testPark.ts';
import { validInput } from './testing/validInput.ts';

/** These would end the test's own session. */
const LEFT_OUT = /^\/(sys\/logout|company\/changePwd)$/;
/** The inputs that name the record which a call is about. */
const RECORD_FIELDS =
  'id ids userId baseId baseIds decisionId eventPromotionId activityId previousId'.split(' ');
/** The titles of the calls whose answers the park shows to everybody on purpose. */
const PUBLISHED = Object.values(
  import.meta.glob('./**/testing/permitted.ts', { eager: true }),
).flatMap(({ published = [] }) => published);

/** Every row that belongs to a company or to one of its users, in any table. */
const rowsOf = (park, companyId) =>
  park.store.read(async (db) => {
    const users = await db
      .selectFrom('users')
      .select('id')
      .where('companyId', '=', companyId)
      .execute();
    const owners = new Set([companyId, ...users.map(({ id }) => id)]);
    const layout = await layoutAfter(await appliedMigrations(db));
    const owned = {};
    for (const table of layout.keys()) {
      const rows = await db.selectFrom(table).selectAll().execute();
      const ownRows = rows.filter((row) => Object.values(row).some((value) => owners.has(value)));
      if (table !== 'audit_log' && ownRows.length > 0)
        owned[table] = ownRows.toSorted((a, b) =>
          JSON.stringify(a).localeCompare(JSON.stringify(b)),
        );
    }
    return owned;
  });

function textOf(answer) {
  if (!answer?.bytes)
    return answer instanceof Error ? answer.message : JSON.stringify(answer ?? null);
  return answer.name.endsWith('.xlsx')
    ? Object.values(unzipSync(answer.bytes))
        .map((part) => strFromU8(part))
        .join()
    : `file ${answer.name}`;
}

test("no call shows or changes another company's rows, exports or files, whatever id a tenant sends", async () => {
  const park = await freshPark({ companies: 8, months: 1 });
  const [tenant, other] = [await park.as('tenant1'), await park.as('tenant2')];
  const { companyInfo, phone } = await other.accounts.currentUser();
  await other.files.upload(new File(['报价'], '报价.txt'));
  const before = await rowsOf(park, companyInfo.id);
  const kindsOf = (rows) =>
    new Map(rows.map((row) => [row.kind ?? row.family ?? row.channel, row])).values();
  const records = Object.values(before)
    .flatMap((rows) => [...kindsOf(rows)])
    .filter(({ id }) => id);
  expect(Object.keys(before)).toEqual(
    expect.arrayContaining([
      'bills',
      'contracts',
      'demands',
      'appointments',
      'activities',
      'suggestions',
      'files',
      'users',
    ]),
  );

  const backend = createBackend(park.store, park.services);
  const own = { fileId: await uploadPicture(tenant) };
  const leaks = new Set();
  const untested = {};
  for (const handler of backend.handlers) {
    if (
      handler.access === 'public' ||
      LEFT_OUT.test(handler.call.path) ||
      PUBLISHED.includes(handler.title)
    )
      continue;
    const takesId = RECORD_FIELDS.some((field) => field in handler.input.fields);
    for (const { id, version } of takesId ? records : [{ id: companyInfo.id }]) {
      const named = Object.fromEntries(
        RECORD_FIELDS.map((field) => [field, field.endsWith('s') ? [id] : id]),
      );
      const given = { ...named, version, companyId: companyInfo.id, pageSize: 200 };
      const input = validInput(handler, given, own);
      const answer = await backend.perform(handler, { token: tenant.token, input });
      if (answer?.kind === 'forbidden') break;
      const { fieldErrors } = validate(handler.input, input);
      if (fieldErrors) untested[handler.call.path] = fieldErrors;
      if (new RegExp(`岷澜|${phone}|^file `).test(textOf(answer))) leaks.add(handler.call.path);
    }
  }
  expect(untested, 'refused before the handler could look at the id').toEqual({});
  expect([...leaks]).toEqual([]);
  expect(await rowsOf(park, companyInfo.id)).toEqual(before);
});
