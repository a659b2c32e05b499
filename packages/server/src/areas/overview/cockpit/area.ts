import type { Area } from '../../../platform/backend/area.ts';
import { currentAlerts } from './alerts.ts';
import { boardHandlers } from './boards/handlers.ts';
import { parkHandlers } from './parkHandlers.ts';
import { riskHandlers } from './riskHandlers.ts';

export const cockpitArea: Area = {
  handlers: [...boardHandlers, ...parkHandlers, ...riskHandlers],
  queues: {
    riskAlerts: {
      permission: 'cockpit.view',
      count: async (context) =>
        (await currentAlerts(context)).filter(({ acknowledgement }) => !acknowledgement).length,
    },
  },
};
