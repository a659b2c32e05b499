import { workbenchCalls } from '@biopark/domain/internal';
import { applicationQuerySchema } from '@biopark/domain/internal/schemas';
import { handle } from '../../../platform/backend/handler.ts';
import { applicationGroupsOf } from '../../../platform/workflow/applicationGroups.ts';
import { applicationSorts, pageOfApplications } from '../../../platform/workflow/applications.ts';
import { inboxHandlers } from './inboxHandlers.ts';
import { logHandler } from './logHandler.ts';
import { preferenceHandlers } from './preferenceHandlers.ts';
import { queueHandlers } from './queueHandlers.ts';

export const workbenchHandlers = [
  ...inboxHandlers,
  ...queueHandlers,
  ...preferenceHandlers,

  handle(workbenchCalls.applications, {
    title: '我的申请',
    sorts: applicationSorts,
    slow: true,
    access: 'user',
    input: applicationQuerySchema,
    run: async (context, query) =>
      pageOfApplications(context.db, await applicationGroupsOf(context), query),
  }),

  logHandler,
];
