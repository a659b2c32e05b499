import {
  workbenchCalls,
  type PendingCounts,
  type Queue,
  type WorkItem,
} from '@biopark/domain/internal';
import { workQuerySchema } from '@biopark/domain/internal/schemas';
import { sql } from 'kysely';
import { under } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { invalidFields } from '../../../platform/backend/refusal.ts';
import { acrossCompanies } from '../../../platform/db/companyTables.ts';
import { pageOf } from '../../../platform/db/queries.ts';
import type { Waiting } from '../../../platform/workflow/waiting.ts';

async function queuesFor(context: Context, among?: Queue[]) {
  const queues: [Queue, Waiting][] = [];
  for (const area of context.areas)
    for (const [name, { permission, waiting }] of Object.entries(area.queues ?? {})) {
      const queue = name as Queue;
      if (!context.user.permissions.includes(permission) || (among && !among.includes(queue)))
        continue;
      queues.push([queue, await waiting(under(context, permission))]);
    }
  if (queues.length === 0) return { queues, counts: {} as PendingCounts };
  // Each count has its own scope, so the whole gets none.
  const counts: PendingCounts = await acrossCompanies(context.db)
    .selectNoFrom(queues.map(([queue, { count }]) => sql<number>`${count}`.as(queue)))
    .executeTakeFirstOrThrow();
  return { queues, counts };
}

/** Each queue gives its rows up to the page's end, so the depth is bounded. */
const DEEPEST_ROW = 10_000;

export const queueHandlers = [
  handle(workbenchCalls.pendingCounts, {
    title: '待办数量',
    // Every page asks, and overdue bills and alerts are counted over all that is owed.
    slow: true,
    access: 'user',
    run: async (context) => (await queuesFor(context)).counts,
  }),

  handle(workbenchCalls.waiting, {
    title: '待办事项',
    access: 'user',
    input: workQuerySchema,
    async run(context, { among, queue: only, ...paging }) {
      const depth = paging.pageNum * paging.pageSize;
      if (depth > DEEPEST_ROW)
        throw invalidFields({
          pageNum: `这里只列出最早的 ${DEEPEST_ROW} 项，其余请到各自的页面处理`,
        });
      const { queues, counts } = await queuesFor(context, among);
      const items: WorkItem[] = [];
      let total = 0;
      for (const [queue, records] of queues) {
        if (!counts[queue] || (only && queue !== only)) continue;
        total += counts[queue];
        for (const { id, ...facts } of await records.oldest(depth))
          items.push({ ...facts, id: `${queue}:${id}`, queue, recordId: id });
      }
      items.sort((a, b) => a.since.localeCompare(b.since));
      return { list: pageOf(items, paging).list, total, counts };
    },
  }),
];
