import type { Area } from '../../../platform/backend/area.ts';
import { buildingHandlers } from './buildingHandlers.ts';
import { companyChangeHandlers } from './changeHandlers.ts';
import { companiesFinder, roomFinder } from './finders.ts';
import { companyHandlers } from './handlers.ts';
import { moveHandlers } from './moveHandlers.ts';
import { placeHandlers } from './placeHandlers.ts';
import { companyReactions } from './reactions.ts';

export const companiesArea: Area = {
  handlers: [
    ...companyHandlers,
    ...companyChangeHandlers,
    ...moveHandlers,
    ...placeHandlers,
    ...buildingHandlers,
  ],
  reactions: companyReactions,
  finders: [companiesFinder, roomFinder],
};
