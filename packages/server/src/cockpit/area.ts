import type { Area } from '../backend/area.ts';
import { currentAlerts } from './alerts.ts';
import { parkHandlers } from './parkHandlers.ts';
import { riskHandlers } from './riskHandlers.ts';
import { seedRiskRules } from './seed.ts';

export const cockpitArea: Area = {
  handlers: [...parkHandlers, ...riskHandlers],
  queues: {
    riskAlerts: {
      permission: 'cockpit.view',
      count: async (context) =>
        (await currentAlerts(context)).filter(({ acknowledgement }) => !acknowledgement).length,
    },
  },
  seed: seedRiskRules,
};
