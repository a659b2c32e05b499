import type { Area } from '../backend/area.ts';
import { newId } from '../db/ids.ts';
import { insertAll } from '../db/queries.ts';
import { searchHandler } from '../workbench/searchHandler.ts';
import { currentAlerts } from './alerts.ts';
import { boardHandlers } from './boards/handlers.ts';
import { parkHandlers } from './parkHandlers.ts';
import { riskHandlers } from './riskHandlers.ts';

const DEMO_RULES = [
  { kind: 'arrears', level: 'severe', days: 60, threshold: 5_000_000, enabled: 1 },
  { kind: 'hazards', level: 'severe', days: 1, threshold: 1, enabled: 1 },
  { kind: 'arrears', level: 'ordinary', days: 15, threshold: 500_000, enabled: 1 },
  { kind: 'contracts', level: 'ordinary', days: 90, threshold: 0, enabled: 1 },
  { kind: 'contracts', level: 'severe', days: 15, threshold: 0, enabled: 0 },
] as const;

export const cockpitArea: Area = {
  handlers: [...parkHandlers, ...riskHandlers, ...boardHandlers, searchHandler],
  queues: {
    riskAlerts: {
      permission: 'cockpit.view',
      count: async (context) =>
        (await currentAlerts(context)).filter(({ acknowledgement }) => !acknowledgement).length,
    },
  },
  seed: ({ db, now }) =>
    insertAll(
      db,
      'riskRules',
      DEMO_RULES.map((rule) => ({ ...rule, id: newId(now), version: 1 })),
    ),
};
