import { parkDate, startOfParkDay } from '@biopark/domain/internal';
import type { Area } from '../../../platform/backend/area.ts';
import { waitingAmong } from '../../../platform/workflow/waiting.ts';
import { currentAlerts, openAlertCount } from './alerts.ts';
import { boardHandlers } from './boards/handlers.ts';
import { parkHandlers } from './parkHandlers.ts';
import { riskHandlers } from './riskHandlers.ts';

export const cockpitArea: Area = {
  handlers: [...boardHandlers, ...parkHandlers, ...riskHandlers],
  queues: {
    riskAlerts: {
      permission: 'cockpit.view',
      async waiting(context) {
        async function records() {
          const open = (await currentAlerts(context)).filter(
            ({ acknowledgement }) => !acknowledgement,
          );
          const companies = await context.db
            .selectFrom('companies')
            .select(['id', 'name'])
            .execute();
          const names = new Map(companies.map(({ id, name }) => [id, name]));
          return open.map(({ id, summary, companyId, dueDate }) => {
            const who = names.get(companyId) ?? '';
            const since = startOfParkDay(
              dueDate < parkDate(context.now) ? dueDate : parkDate(context.now),
            );
            return {
              id,
              what: summary,
              who,
              since,
              link: `/riskWarning?state=open&companyName=${encodeURIComponent(who)}`,
            };
          });
        }
        return waitingAmong(await openAlertCount(context), records);
      },
    },
  },
};
