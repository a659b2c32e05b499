import type { Area } from '../backend/area.ts';
import { fileHandlers } from './handlers.ts';
import { sweepLooseFiles } from './looseFiles.ts';

export const filesArea: Area = { handlers: fileHandlers, chores: [sweepLooseFiles] };
