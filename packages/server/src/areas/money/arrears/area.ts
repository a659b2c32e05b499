import type { Area } from '../../../platform/backend/area.ts';
import { countOf } from '../../../platform/db/queries.ts';
import { arrearsHandlers } from './handlers.ts';
import { overdueBills } from './scope.ts';

export const arrearsArea: Area = {
  handlers: arrearsHandlers,
  queues: {
    overdueBills: {
      permission: 'bills.manage',
      count: (context) => countOf(overdueBills(context, {})),
    },
  },
};
