import type { Area } from '../backend/area.ts';
import { passwordHandlers } from './passwordHandlers.ts';
import { seedAccounts } from './seed.ts';
import { sessionHandlers } from './sessionHandlers.ts';

export const accountsArea: Area = {
  handlers: [...sessionHandlers, ...passwordHandlers],
  seed: seedAccounts,
};
