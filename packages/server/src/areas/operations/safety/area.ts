import {
  hazardStateLabels,
  type ApplicationStage,
  type HazardStage,
  type HazardState,
  type Permission,
} from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { Area } from '../../../platform/backend/area.ts';
import { under } from '../../../platform/backend/companyScope.ts';
import { countOf } from '../../../platform/db/queries.ts';
import { applicationsIn, eachRow } from '../../../platform/workflow/applicationSource.ts';
import { waitingIn, type WorkQueue } from '../../../platform/workflow/waiting.ts';
import { safetyHandlers } from './handlers.ts';
import { ownHazardLink } from './hazardChanges.ts';
import { safetyReactions } from './reactions.ts';
import { safetyImport } from './safetyImport.ts';
import { hazardsMatching, inspectionsMatching } from './safetyQueries.ts';
import { safetySheetHandlers } from './sheetHandlers.ts';

const stages: Record<HazardState, ApplicationStage> = {
  open: 'closed',
  answered: 'waiting',
  returned: 'refused',
  rectified: 'done',
  clear: 'closed',
};

const queue = (permission: Permission, stage: HazardStage, since: string): WorkQueue => ({
  permission,
  waiting: (context) =>
    waitingIn(hazardsMatching(context, { stage }), since, ({ id, description, companyName }) => ({
      id,
      what: description,
      who: companyName,
      link: stage === 'overdue' ? `/hazardReview?stage=overdue&id=${id}` : undefined,
    })),
});

export const safetyArea: Area = {
  module: 'safety',
  handlers: [...safetyHandlers, ...safetySheetHandlers],
  queues: {
    hazardProofs: queue('safety.manage', 'answered', 'hazards.proofAt'),
    overdueHazards: queue('safety.manage', 'overdue', 'hazards.deadline'),
    myHazards: queue('hazards.answer', 'owed', 'inspections.checkDate'),
  },
  fileReaders: {
    async inspection(context, id) {
      const permission = (['safety.manage', 'hazards.answer'] as const).find((one) =>
        context.user.permissions.includes(one),
      );
      if (!permission) return false;
      const reached = inspectionsMatching(under(context, permission));
      return (await countOf(reached.where('inspections.id', '=', id))) > 0;
    },
  },
  reactions: safetyReactions,
  imports: [safetyImport],
  applications: (context) => [
    applicationsIn(
      hazardsMatching(under(context, 'hazards.answer')).where(
        'hazards.proofBy',
        '=',
        context.user.id,
      ),
      {
        table: 'hazards',
        submittedAt: sql`coalesce(hazards.proof_at, hazards.created_at)`,
        kind: '隐患整改',
        state: 'hazards.state',
        stages,
        labels: hazardStateLabels,
        details: eachRow((row) => ({
          title: row.description,
          note: row.state === 'returned' ? row.returnReason : null,
          link: ownHazardLink(row.id),
        })),
      },
    ),
  ],
};
