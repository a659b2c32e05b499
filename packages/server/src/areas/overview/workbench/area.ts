import type { Area } from '../../../platform/backend/area.ts';
import { workbenchHandlers } from './handlers.ts';
import { searchHandler } from './searchHandler.ts';
import { viewRegions } from './viewRegions.ts';

export const workbenchArea: Area = {
  handlers: [...workbenchHandlers, searchHandler],
  listUses: { regions: viewRegions },
};
