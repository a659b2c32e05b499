import {
  financeDemandStateLabels,
  type ApplicationStage,
  type FinanceDemandState,
} from '@biopark/domain/internal';
import type { Area } from '../../../platform/backend/area.ts';
import { under } from '../../../platform/backend/companyScope.ts';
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
  async applications(context) {
    if (!context.user.permissions.includes('loans.apply')) return [];
    const rows = await financeDemandsMatching(under(context, 'loans.apply'))
      .where('d.submitterId', '=', context.user.id)
      .execute();
    return rows.map((row) => ({
      id: row.id,
      kind: '融资需求',
      title: summaryOfFinanceDemand(row),
      submittedAt: row.createdAt,
      stage: stages[row.state],
      stateLabel: financeDemandStateLabels[row.state],
      note: row.note,
      link: financeDemandLink(row.id),
    }));
  },
};
