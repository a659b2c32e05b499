import { boardHandlers } from '../cockpit/boards/handlers.ts';
import { fileHandlers } from '../files/handlers.ts';
import { summaryHandler } from '../organisation/summary.ts';
import { workbenchHandlers } from '../workbench/handlers.ts';
import { searchHandler } from '../workbench/searchHandler.ts';
import { areas } from './areas.ts';
import type { Handler } from './handler.ts';

export const handlers: readonly Handler[] = [
  ...areas.flatMap((area) => area.handlers),
  // These read across the areas, so no area can list them.
  ...workbenchHandlers,
  ...boardHandlers,
  searchHandler,
  summaryHandler,
  ...fileHandlers,
];
