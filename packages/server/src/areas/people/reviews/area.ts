import type { Area } from '../../../platform/backend/area.ts';
import { countOf } from '../../../platform/db/queries.ts';
import { waitingIn } from '../../../platform/workflow/waiting.ts';
import { directoryHandlers } from './directoryHandlers.ts';
import { draftHandlers } from './draftHandlers.ts';
import { providerTypeUse } from './offer.ts';
import { providerHandlers } from './providerHandlers.ts';
import { providerReactions } from './providerReactions.ts';
import { settlementHandlers } from './settlementHandlers.ts';
import { settlementById } from './settlementViews.ts';
import { applicationsOf, isOwn, providerKind, settlementKind } from './versions.ts';

export const reviewsArea: Area = {
  handlers: [...settlementHandlers, ...draftHandlers, ...providerHandlers, ...directoryHandlers],
  listUses: { providerTypes: providerTypeUse },
  queues: {
    settlements: {
      permission: 'settlements.review',
      waiting: (context) =>
        waitingIn(
          context.db.selectFrom('settlements').selectAll().where('reviewState', '=', 0),
          'createdAt',
          ({ id, name, businessContacts }) => ({
            id,
            what: `申请入驻，联系人${businessContacts}`,
            who: name,
          }),
        ),
    },
    providers: {
      permission: 'providers.review',
      waiting: (context) =>
        waitingIn(
          context.db.selectFrom('providers').selectAll().where('reviewState', '=', 0),
          'createdAt',
          ({ id, name, industry }) => ({ id, what: `申请成为服务商（${industry}）`, who: name }),
        ),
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
  audiences: {
    provider: {
      users: async ({ db }, id) =>
        (await countOf(
          db
            .selectFrom('providers')
            .where((eb) => eb.and({ id, reviewState: 1, suspension: null })),
        )) > 0,
    },
  },
  reactions: providerReactions,
  applications: (context) => [
    applicationsOf(context, settlementKind),
    applicationsOf(context, providerKind),
  ],
};
