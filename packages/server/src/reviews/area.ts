import type { Area } from '../backend/area.ts';
import { directoryHandlers } from './directoryHandlers.ts';
import { draftHandlers } from './draftHandlers.ts';
import { providerById, providerHandlers } from './providerHandlers.ts';
import { seedSettlements } from './seed.ts';
import { seedProviders } from './seedProviders.ts';
import { settlementHandlers } from './settlementHandlers.ts';
import { settlementById } from './settlementViews.ts';
import { applicationsOf, pendingCount, providerKind, settlementKind } from './versions.ts';

export const reviewsArea: Area = {
  handlers: [...settlementHandlers, ...draftHandlers, ...providerHandlers, ...directoryHandlers],
  queues: {
    settlements: {
      permission: 'settlements.review',
      count: ({ db }) => pendingCount(db, settlementKind),
    },
    providers: {
      permission: 'providers.review',
      count: ({ db }) => pendingCount(db, providerKind),
    },
  },
  fileReaders: {
    async settlement({ db, user }, id) {
      if (user.permissions.includes('settlements.review')) return true;
      const row = await settlementById(db, id);
      return row.companyId ? row.companyId === user.companyId : row.applicantId === user.id;
    },
    provider: async ({ db, user }, id) =>
      user.permissions.includes('providers.review') ||
      (await providerById(db, id)).applicantId === user.id,
  },
  applications: async (context) => [
    ...(await applicationsOf(context, settlementKind)),
    ...(await applicationsOf(context, providerKind)),
  ],
  async seed(park) {
    await seedSettlements(park);
    await seedProviders(park);
  },
};
