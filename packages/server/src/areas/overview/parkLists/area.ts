import type { Area } from '../../../platform/backend/area.ts';
import { parkListHandlers } from './handlers.ts';

export const parkListsArea: Area = { handlers: parkListHandlers };
