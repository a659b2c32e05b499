import type { Db } from '../store.ts';

export const demandSteps = async (_db: Db) => undefined;
