import { passStateLabels, type ApplicationStage, type PassState } from '@biopark/domain/internal';
import type { Area } from '../../../platform/backend/area.ts';
import { under } from '../../../platform/backend/companyScope.ts';
import { countOf } from '../../../platform/db/queries.ts';
import { applicationsIn, eachRow } from '../../../platform/workflow/applicationSource.ts';
import { waitingIn } from '../../../platform/workflow/waiting.ts';
import { chemicalHandlers } from './chemicalHandlers.ts';
import { deskHandlers } from './deskHandlers.ts';
import { guardHandlers } from './guardHandlers.ts';
import { historyHandlers } from './historyHandlers.ts';
import { lapsePasses, passReactions } from './passEndings.ts';
import { passFinder } from './passFinder.ts';
import { passHandlers } from './passHandlers.ts';
import { passesMatching, passLink, passTitle, standingRefusal, stateOn } from './passQueries.ts';
import type { PassRow } from './tables.ts';

const stages: Record<PassState, ApplicationStage> = {
  pending: 'waiting',
  approved: 'done',
  inside: 'done',
  done: 'done',
  rejected: 'refused',
  withdrawn: 'closed',
  expired: 'closed',
};

function noteOn(row: PassRow, now: Date): string | null {
  const refusal = standingRefusal(row, now);
  return row.withdrawalReason ?? row.reviewNote ?? (refusal && `门岗拒绝放行：${refusal}`);
}

export const gateArea: Area = {
  module: 'gate',
  handlers: [
    ...passHandlers,
    ...deskHandlers,
    ...historyHandlers,
    ...guardHandlers,
    ...chemicalHandlers,
  ],
  queues: {
    passes: {
      permission: 'passes.review',
      waiting: (context) =>
        waitingIn(passesMatching(context, { state: 'pending' }), 'createdAt', (row) => ({
          id: row.id,
          what: passTitle(row),
          who: row.companyName ?? '',
        })),
    },
  },
  fileReaders: {
    async verification(context, id) {
      if (context.user.permissions.includes('passes.verify')) return true;
      if (!context.user.permissions.includes('passes.request')) return false;
      const passId = context.db.selectFrom('verifications').select('passId').where('id', '=', id);
      const visible = passesMatching(under(context, 'passes.request'));
      return (await countOf(visible.where('id', 'in', passId))) > 0;
    },
  },
  applications: (context) => [
    applicationsIn(
      passesMatching(under(context, 'passes.request')).where('submitterId', '=', context.user.id),
      {
        table: 'passes',
        kind: '通行申请',
        state: stateOn(context.now),
        stages,
        labels: passStateLabels,
        details: eachRow((row) => ({
          title: passTitle(row),
          note: noteOn(row, context.now),
          link: passLink(row.id),
        })),
      },
    ),
  ],
  reactions: passReactions,
  chores: [lapsePasses],
  finders: [passFinder],
};
