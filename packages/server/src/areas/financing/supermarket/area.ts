import {
  financeDemandStateLabels,
  type ApplicationStage,
  type FinanceDemandState,
} from '@biopark/domain/internal';
import type { Area } from '../../../platform/backend/area.ts';
import { under } from '../../../platform/backend/companyScope.ts';
import { applicationsIn, eachRow } from '../../../platform/workflow/applicationSource.ts';
import { waitingIn } from '../../../platform/workflow/waiting.ts';
import {
  financeDemandLink,
  financeDemandsMatching,
  summaryOfFinanceDemand,
} from './financeDemandQueries.ts';
import { financeDemandHandlers } from './handlers.ts';
import { supermarketReactions } from './reactions.ts';

const stages: Record<FinanceDemandState, ApplicationStage> = {
  waiting: 'waiting',
  referred: 'waiting',
  funded: 'done',
  closed: 'refused',
  withdrawn: 'closed',
};

export const supermarketArea: Area = {
  module: 'loans',
  handlers: financeDemandHandlers,
  queues: {
    financeDemands: {
      permission: 'financeDemands.handle',
      waiting: (context) =>
        waitingIn(financeDemandsMatching(context, { state: 'waiting' }), 'd.createdAt', (row) => ({
          id: row.id,
          what: summaryOfFinanceDemand(row),
          who: row.companyName,
        })),
    },
  },
  reactions: supermarketReactions,
  applications(context) {
    if (!context.user.permissions.includes('loans.apply')) return [];
    const visible = financeDemandsMatching(under(context, 'loans.apply'));
    return [
      applicationsIn(visible.where('d.submitterId', '=', context.user.id), {
        table: 'd',
        kind: '融资需求',
        state: 'd.state',
        stages,
        labels: financeDemandStateLabels,
        details: eachRow((row) => ({
          title: summaryOfFinanceDemand(row),
          note: row.note,
          link: financeDemandLink(row.id),
        })),
      }),
    ];
  },
};
