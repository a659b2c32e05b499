import type { Area } from '../backend/area.ts';
import { importHistoryHandlers } from './historyHandlers.ts';
import { seedImports } from './seed.ts';

export const importsArea: Area = { handlers: importHistoryHandlers, seed: seedImports };
