import type { Area } from '../backend/area.ts';
import { countOf } from '../db/queries.ts';
import { seedSettlements } from './seed.ts';
import { settlementHandlers } from './settlementHandlers.ts';

export const reviewsArea: Area = {
  handlers: settlementHandlers,
  queues: {
    settlements: {
      permission: 'settlements.review',
      count: ({ db }) => countOf(db.selectFrom('settlements').where('reviewState', '=', 0)),
    },
  },
  fileReaders: {
    async settlement({ db, user }, id) {
      if (user.permissions.includes('settlements.review')) return true;
      const row = await db
        .selectFrom('settlements')
        .select(['applicantId', 'companyId'])
        .where('id', '=', id)
        .executeTakeFirstOrThrow();
      return row.companyId ? row.companyId === user.companyId : row.applicantId === user.id;
    },
  },
  seed: seedSettlements,
};
