import { OperatorError } from '../backend/refusal.ts';
import { firstTables } from './migrations/001-first-tables.ts';
import { inbox } from './migrations/002-inbox.ts';
import { companies } from './migrations/003-companies.ts';
import { accounts } from './migrations/004-accounts.ts';
import { reviews } from './migrations/005-reviews.ts';
import { contracts } from './migrations/006-contracts.ts';
import { billing } from './migrations/007-billing.ts';
import { arrears } from './migrations/008-arrears.ts';
import { imports } from './migrations/009-imports.ts';
import { appointments } from './migrations/010-appointments.ts';
import { demands } from './migrations/011-demands.ts';
import { activities } from './migrations/012-activities.ts';
import { suggestions } from './migrations/013-suggestions.ts';
import { gate } from './migrations/014-gate.ts';
import { safety } from './migrations/015-safety.ts';
import { catalogue } from './migrations/016-catalogue.ts';
import { meetings } from './migrations/017-meetings.ts';
import { products } from './migrations/018-products.ts';
import { financing } from './migrations/019-financing.ts';
import { supermarket } from './migrations/020-supermarket.ts';
import { roadshows } from './migrations/021-roadshows.ts';
import { grading } from './migrations/022-grading.ts';
import { content } from './migrations/023-content.ts';
import { organisation } from './migrations/024-organisation.ts';
import { cockpit } from './migrations/025-cockpit.ts';
import { demandSteps } from './migrations/026-demand-steps.ts';
import { listIndexes } from './migrations/027-list-indexes.ts';
import { textPictures } from './migrations/028-text-pictures.ts';
import { sentTexts } from './migrations/029-sent-texts.ts';
import { departures } from './migrations/030-departures.ts';
import { billTypes } from './migrations/031-bill-types.ts';
import { terminations } from './migrations/032-terminations.ts';
import { passEndings } from './migrations/033-pass-endings.ts';
import { lapses } from './migrations/034-lapses.ts';
import { stepsFromTheLog } from './migrations/035-steps-from-the-log.ts';
import { listWork } from './migrations/036-list-work.ts';
import { places } from './migrations/037-places.ts';
import { parkProfile } from './migrations/038-park-profile.ts';
import { parkLists } from './migrations/039-park-lists.ts';
import { leaseRooms } from './migrations/040-lease-rooms.ts';
import { undoableImports } from './migrations/041-undoable-imports.ts';
import { userInvitations } from './migrations/042-invitations.ts';
import { companyAccounts } from './migrations/043-company-accounts.ts';
import { leaseTerms } from './migrations/044-lease-terms.ts';
import { leaseSettlements } from './migrations/045-lease-settlements.ts';
import { charges } from './migrations/046-charges.ts';
import { companyNotices } from './migrations/047-company-notices.ts';
import { bankLines } from './migrations/048-bank-lines.ts';
import { monthlyRuns } from './migrations/049-monthly-runs.ts';
import { closedMonths } from './migrations/050-closed-months.ts';
import { logTimes } from './migrations/051-log-times.ts';
import { ownApplications } from './migrations/052-own-applications.ts';
import { summaryIndexes } from './migrations/053-summary-indexes.ts';
import { billSums } from './migrations/054-bill-sums.ts';
import type { Db, Store } from './store.ts';

/** In order. A released migration never changes; add another. */
const migrations: Record<string, (db: Db) => Promise<void>> = {
  '001-first-tables': firstTables,
  '002-inbox': inbox,
  '003-companies': companies,
  '004-accounts': accounts,
  '005-reviews': reviews,
  '006-contracts': contracts,
  '007-billing': billing,
  '008-arrears': arrears,
  '009-imports': imports,
  '010-appointments': appointments,
  '011-demands': demands,
  '012-activities': activities,
  '013-suggestions': suggestions,
  '014-gate': gate,
  '015-safety': safety,
  '016-catalogue': catalogue,
  '017-meetings': meetings,
  '018-products': products,
  '019-financing': financing,
  '020-supermarket': supermarket,
  '021-roadshows': roadshows,
  '022-grading': grading,
  '023-content': content,
  '024-organisation': organisation,
  '025-cockpit': cockpit,
  '026-demand-steps': demandSteps,
  '027-list-indexes': listIndexes,
  '028-text-pictures': textPictures,
  '029-sent-texts': sentTexts,
  '030-departures': departures,
  '031-bill-types': billTypes,
  '032-terminations': terminations,
  '033-pass-endings': passEndings,
  '034-lapses': lapses,
  '035-steps-from-the-log': stepsFromTheLog,
  '036-list-work': listWork,
  '037-places': places,
  '038-park-profile': parkProfile,
  '039-park-lists': parkLists,
  '040-lease-rooms': leaseRooms,
  '041-undoable-imports': undoableImports,
  '042-invitations': userInvitations,
  '043-company-accounts': companyAccounts,
  '044-lease-terms': leaseTerms,
  '045-lease-settlements': leaseSettlements,
  '046-charges': charges,
  '047-company-notices': companyNotices,
  '048-bank-lines': bankLines,
  '049-monthly-runs': monthlyRuns,
  '050-closed-months': closedMonths,
  '051-log-times': logTimes,
  '052-own-applications': ownApplications,
  '053-summary-indexes': summaryIndexes,
  '054-bill-sums': billSums,
};

export const NEWER_DATA = '数据由更新版本的 biopark 创建，请先升级程序';

export const appliedMigrations = async (db: Db): Promise<string[]> =>
  (await db.selectFrom('migrations').select('name').orderBy('name').execute()).map(
    ({ name }) => name,
  );

/** In order. Refuses data that has had a migration which this program does not know. */
export function pendingMigrations(applied: readonly string[]): string[] {
  if (applied.some((name) => !(name in migrations))) throw new OperatorError(NEWER_DATA);
  return Object.keys(migrations).filter((name) => !applied.includes(name));
}

/** Like `appliedMigrations`, in a database that may be new. */
export async function startMigrations(db: Db): Promise<string[]> {
  await db.schema
    .createTable('migrations')
    .ifNotExists()
    .addColumn('name', 'text', (column) => column.primaryKey())
    .execute();
  return appliedMigrations(db);
}

/** Runs those of the wanted migrations that the database has not had. */
export async function applyMigrations(
  db: Db,
  wanted: readonly string[] = Object.keys(migrations),
): Promise<void> {
  const unwanted = pendingMigrations(wanted);
  for (const name of pendingMigrations(await startMigrations(db))) {
    if (unwanted.includes(name)) continue;
    await migrations[name]?.(db);
    await db.insertInto('migrations').values({ name }).execute();
  }
}

/** Brings the database up to date in one transaction, so that a failure leaves it as it was. */
export const migrate = (store: Store): Promise<void> => store.alter((db) => applyMigrations(db));
