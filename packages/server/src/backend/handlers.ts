import { fileHandlers } from '../files/handlers.ts';
import { workbenchHandlers } from '../workbench/handlers.ts';
import { areas } from './areas.ts';
import type { Handler } from './handler.ts';

export const handlers: readonly Handler[] = [
  ...areas.flatMap((area) => area.handlers),
  ...workbenchHandlers,
  ...fileHandlers,
];
