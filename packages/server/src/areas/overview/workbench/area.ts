import type { Area } from '../../../platform/backend/area.ts';
import { workbenchHandlers } from './handlers.ts';
import { searchHandler } from './searchHandler.ts';

export const workbenchArea: Area = { handlers: [...workbenchHandlers, searchHandler] };
