import { parkDate } from '@biopark/domain/internal';
import { DEMO_PASSWORD } from '../areas/people/accounts/demoAccounts.ts';
import { isEmptyPark } from '../platform/backend/parkSettings.ts';
import { OperatorError } from '../platform/backend/refusal.ts';
import type { Services } from '../platform/backend/services.ts';
import { insertRow } from '../platform/db/rows.ts';
import type { Store } from '../platform/db/store.ts';
import { seedCompanyAccounts } from './account/seed.ts';
import { seedAccounts } from './accounts/seed.ts';
import { seedInvitations } from './accounts/seedInvitations.ts';
import { seedActivities } from './activities/seed.ts';
import { seedAppointments } from './appointments/seed.ts';
import { seedArrears } from './arrears/seed.ts';
import { seedBankLines } from './bank/seed.ts';
import { seedBills } from './billing/seed.ts';
import { seedCatalogue } from './catalogue/seed.ts';
import { seedClosing } from './closing/seed.ts';
import { seedCharges } from './charges/seed.ts';
import { seedRiskRules } from './cockpit/seed.ts';
import { seedCompanies, seedCompanyHistory } from './companies/seed.ts';
import { seedContent } from './content/seed.ts';
import { seedContracts } from './contracts/seed.ts';
import { seedDemands } from './demands/seed.ts';
import type { DemoPark } from './demoPark.ts';
import { seedGate } from './gate/seed.ts';
import { seedGrading } from './grading/seed.ts';
import { seedImports } from './importHistory/seed.ts';
import { seedLeaseSettlements } from './leaseSettlements/seed.ts';
import { seedLoans } from './loans/seed.ts';
import { seedMeetings } from './meetings/seed.ts';
import { Names } from './names.ts';
import { seedNotices } from './notices/seed.ts';
import { seedOrganisation } from './organisation/seed.ts';
import { seedProfile } from './parkSettings/seed.ts';
import { seedProducts } from './products/seed.ts';
import { Random } from './random.ts';
import { seedSettlements } from './reviews/seed.ts';
import { seedProviders } from './reviews/seedProviders.ts';
import { seedPitches } from './roadshows/seed.ts';
import { seedSafety } from './safety/seed.ts';
import { seedSuggestions } from './suggestions/seed.ts';
import { seedFinanceDemands } from './supermarket/seed.ts';

async function seedReviews(park: DemoPark): Promise<void> {
  await seedSettlements(park);
  await seedProviders(park);
}

/** In order: a later one may build on an earlier one's records. */
const seeds = [
  seedAccounts,
  seedCompanyHistory,
  seedReviews,
  seedBills,
  seedContracts,
  seedArrears,
  seedImports,
  seedCharges,
  seedBankLines,
  seedNotices,
  seedCompanyAccounts,
  seedLeaseSettlements,
  seedAppointments,
  seedDemands,
  seedActivities,
  seedSuggestions,
  seedGate,
  seedSafety,
  seedCatalogue,
  seedMeetings,
  seedProducts,
  seedLoans,
  seedFinanceDemands,
  seedPitches,
  seedGrading,
  seedContent,
  seedOrganisation,
  seedRiskRules,
  seedProfile,
  seedInvitations,
  seedClosing,
];

export interface DemoSize {
  companies?: number;
  months?: number;
}

/** Fills an empty park with invented data, dated from today. */
export async function seedDemo(
  store: Store,
  services: Services,
  { companies = 40, months = 12 }: DemoSize = {},
): Promise<void> {
  const passwordHash = await services.passwords.hash(DEMO_PASSWORD);
  await store.write(async (db) => {
    if (!(await isEmptyPark(db))) throw new OperatorError('园区已有数据，演示数据只能写入空园区');
    const now = services.now();
    const random = new Random(20_260_101);
    const park: DemoPark = {
      db,
      services,
      now,
      today: parkDate(now),
      months,
      random,
      names: new Names(random),
      passwordHash,
      companies: [],
      freeRooms: [],
      users: new Map(),
    };
    await insertRow(db, 'parkSettings', { name: 'demo', value: now.toISOString() });
    // Without rows of their own the lists have the specs' values.
    await db.deleteFrom('parkLists').execute();
    await seedCompanies(park, companies);
    // Each area has its own sequence, so that a change to one leaves the others' data alone.
    for (const seed of seeds) await seed({ ...park, random: new Random(20_260_101) });
  });
}
