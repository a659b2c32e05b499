import type { Area } from '../../../platform/backend/area.ts';
import { importHistoryHandlers } from './historyHandlers.ts';

export const importsArea: Area = { handlers: importHistoryHandlers };
