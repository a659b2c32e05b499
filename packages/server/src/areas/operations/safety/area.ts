import {
  hazardStateLabels,
  type ApplicationStage,
  type HazardStage,
  type HazardState,
  type Permission,
} from '@biopark/domain/internal';
import type { Area } from '../../../platform/backend/area.ts';
import { under } from '../../../platform/backend/companyScope.ts';
import { countOf } from '../../../platform/db/queries.ts';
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
  async applications(context) {
    const rows = await hazardsMatching(under(context, 'hazards.answer'))
      .where('hazards.proofBy', '=', context.user.id)
      .execute();
    return rows.map((row) => ({
      id: row.id,
      kind: '隐患整改',
      title: row.description,
      submittedAt: row.proofAt ?? row.createdAt,
      stage: stages[row.state],
      stateLabel: hazardStateLabels[row.state],
      note: row.state === 'returned' ? row.returnReason : null,
      link: ownHazardLink(row.id),
    }));
  },
};
