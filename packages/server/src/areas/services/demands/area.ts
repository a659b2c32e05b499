import {
  demandKinds,
  demandStateLabels,
  demandSummary,
  type ApplicationStage,
  type DemandKind,
  type DemandState,
} from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { Area } from '../../../platform/backend/area.ts';
import { under } from '../../../platform/backend/companyScope.ts';
import { labelled } from '../../../platform/db/labelled.ts';
import { countOf } from '../../../platform/db/queries.ts';
import type { ListUse } from '../../../platform/lists/listUse.ts';
import { applicationsIn, eachRow } from '../../../platform/workflow/applicationSource.ts';
import { waitingIn } from '../../../platform/workflow/waiting.ts';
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

const kinds = (Object.keys(demandKinds) as DemandKind[]).map((kind): [string, string] => [
  kind,
  demandTitle({ kind }),
]);

const typeUse = (kind: DemandKind): ListUse => ({
  used: async (db) =>
    (
      await db
        .selectFrom('demands')
        .select('typeCode')
        .distinct()
        .where('kind', '=', kind)
        .execute()
    ).map(({ typeCode }) => String(typeCode)),
});

export const demandsArea: Area = {
  listUses: { propertyTypes: typeUse('property'), supplyTypes: typeUse('supplyChain') },
  module: 'demands',
  handlers: [...demandHandlers, ...processHandlers],
  fileReaders: {
    demand: async (context, id) =>
      context.user.permissions.includes('demands.raise') &&
      (await countOf(
        demandsMatching(under(context, 'demands.raise')).where('demands.id', '=', id),
      )) > 0,
  },
  queues: {
    demands: {
      permission: 'demands.handle',
      waiting: (context) =>
        waitingIn(demandsMatching(context, { state: 'open' }), 'demands.createdAt', (row) => ({
          id: row.id,
          what: `${demandTitle(row)}：${demandSummary(row)}`,
          who: row.companyName,
        })),
    },
  },
  applications: (context) => [
    applicationsIn(
      // Someone who has left a company no longer sees what they asked for in its name.
      demandsMatching(under(context, 'demands.raise')).where(
        'demands.submitterId',
        '=',
        context.user.id,
      ),
      {
        table: 'demands',
        kind: sql.raw(labelled('demands.kind', kinds)),
        state: 'demands.state',
        stages,
        labels: demandStateLabels,
        details: eachRow((row) => ({
          title: demandSummary(row),
          note: row.note,
          link: demandLink(row),
        })),
      },
    ),
  ],
  reactions: demandReactions,
};
