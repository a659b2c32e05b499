import { workbenchCalls, type PendingCounts, type Queue } from '@biopark/domain/internal';
import { applicationQuerySchema } from '@biopark/domain/internal/schemas';
import { under } from '../../../platform/backend/companyScope.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { applicationsOf, pageOfApplications } from '../../../platform/workflow/applications.ts';
import { inboxHandlers } from './inboxHandlers.ts';
import { logHandler } from './logHandler.ts';

export const workbenchHandlers = [
  ...inboxHandlers,

  handle(workbenchCalls.pendingCounts, {
    title: '待办数量',
    access: 'user',
    async run(context) {
      const counts: PendingCounts = {};
      for (const [queue, { permission, count }] of context.areas.flatMap(({ queues = {} }) =>
        Object.entries(queues),
      )) {
        if (!context.user.permissions.includes(permission)) continue;
        counts[queue as Queue] = await count(under(context, permission));
      }
      return counts;
    },
  }),

  handle(workbenchCalls.applications, {
    title: '我的申请',
    access: 'user',
    input: applicationQuerySchema,
    run: async (context, query) => pageOfApplications(await applicationsOf(context), query),
  }),

  logHandler,
];
