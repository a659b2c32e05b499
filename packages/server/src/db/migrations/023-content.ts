import type { Db } from '../store.ts';

export const content = async (_db: Db) => undefined;
