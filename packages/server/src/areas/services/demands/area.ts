import {
  demandStateLabels,
  demandSummary,
  type ApplicationStage,
  type DemandState,
} from '@biopark/domain/internal';
import { scopeOf } from '../../../platform/backend/access.ts';
import type { Area } from '../../../platform/backend/area.ts';
import { countOf } from '../../../platform/db/queries.ts';
import { demandLink, demandsMatching, demandTitle } from './demandQueries.ts';
import { demandHandlers } from './handlers.ts';
import { processHandlers } from './processes.ts';
import { demandReactions } from './reactions.ts';

const stages: Record<DemandState, ApplicationStage> = {
  waiting: 'waiting',
  working: 'waiting',
  done: 'done',
  rejected: 'refused',
  withdrawn: 'closed',
};

export const demandsArea: Area = {
  handlers: [...demandHandlers, ...processHandlers],
  fileReaders: {
    demand: async ({ db, user }, id) =>
      user.permissions.includes('demands.raise') &&
      (await countOf(
        demandsMatching({ db, onlyCompany: scopeOf(user, 'demands.raise') }).where(
          'demands.id',
          '=',
          id,
        ),
      )) > 0,
  },
  queues: {
    demands: {
      permission: 'demands.handle',
      count: (context) => countOf(demandsMatching(context, { state: 'open' })),
    },
  },
  async applications({ db, user }) {
    // Someone who has left a company no longer sees what they asked for in its name.
    const rows = await demandsMatching({ db, onlyCompany: scopeOf(user, 'demands.raise') })
      .where('demands.submitterId', '=', user.id)
      .execute();
    return rows.map((row) => ({
      id: row.id,
      kind: demandTitle(row),
      title: demandSummary(row),
      submittedAt: row.createdAt,
      stage: stages[row.state],
      stateLabel: demandStateLabels[row.state],
      note: row.note,
      link: demandLink(row),
    }));
  },
  reactions: demandReactions,
};
