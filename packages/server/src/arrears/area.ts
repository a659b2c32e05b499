import type { Area } from '../backend/area.ts';
import { countOf } from '../db/queries.ts';
import { arrearsHandlers } from './handlers.ts';
import { overdueBills } from './scope.ts';
import { seedArrears } from './seed.ts';

export const arrearsArea: Area = {
  handlers: arrearsHandlers,
  queues: {
    overdueBills: {
      permission: 'bills.manage',
      count: (context) => countOf(overdueBills(context, {})),
    },
  },
  seed: seedArrears,
};
