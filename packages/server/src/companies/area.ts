import type { Area } from '../backend/area.ts';
import { companyHandlers } from './handlers.ts';

export const companiesArea: Area = { handlers: companyHandlers };
