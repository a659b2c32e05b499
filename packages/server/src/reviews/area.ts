import type { Area } from '../backend/area.ts';
import { directoryHandlers } from './directoryHandlers.ts';
import { draftHandlers } from './draftHandlers.ts';
import { providerHandlers } from './providerHandlers.ts';
import { providerReactions } from './providerReactions.ts';
import { seedSettlements } from './seed.ts';
import { seedProviders } from './seedProviders.ts';
import { settlementHandlers } from './settlementHandlers.ts';
import { settlementById } from './settlementViews.ts';
import { applicationsOf, isOwn, pendingCount, providerKind, settlementKind } from './versions.ts';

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
    provider: async (context, id) =>
      context.user.permissions.includes('providers.review') || isOwn(context, providerKind, id),
  },
  reactions: providerReactions,
  applications: async (context) => [
    ...(await applicationsOf(context, settlementKind)),
    ...(await applicationsOf(context, providerKind)),
  ],
  async seed(park) {
    await seedSettlements(park);
    await seedProviders(park);
  },
};
