import { workbenchCalls, type PendingCounts, type Permission, type Queue } from '@biopark/domain';
import { noInputSchema } from '@biopark/domain/schemas';
import { scopeOf } from '../backend/access.ts';
import type { Context } from '../backend/context.ts';
import { handle } from '../backend/handler.ts';
import { billsMatching } from '../billing/billQueries.ts';
import { countOf } from '../db/queries.ts';

const queues: Record<Queue, { permission: Permission; count(context: Context): Promise<number> }> =
  {
    settlements: {
      permission: 'settlements.review',
      count: ({ db }) => countOf(db.selectFrom('settlements').where('reviewState', '=', 0)),
    },
    unpaidWater: {
      permission: 'bills.view',
      count: (context) => countOf(billsMatching(context, 'water', { state: '未支付' })),
    },
  };

export const workbenchHandlers = [
  handle(workbenchCalls.pendingCounts, {
    title: '待办数量',
    access: 'user',
    input: noInputSchema,
    async run(context) {
      const counts: PendingCounts = {};
      for (const [queue, { permission, count }] of Object.entries(queues)) {
        if (!context.user.permissions.includes(permission)) continue;
        counts[queue as Queue] = await count({
          ...context,
          onlyCompany: scopeOf(context.user, permission),
        });
      }
      return counts;
    },
  }),
];
