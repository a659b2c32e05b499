import type { Area } from '../backend/area.ts';
import { companyChangeHandlers } from './changeHandlers.ts';
import { companyHandlers } from './handlers.ts';
import { placeHandlers } from './placeHandlers.ts';
import { seedCompanyHistory } from './seed.ts';

export const companiesArea: Area = {
  handlers: [...companyHandlers, ...companyChangeHandlers, ...placeHandlers],
  seed: seedCompanyHistory,
};
