import type { Db } from '../store.ts';

export const catalogue = async (_db: Db) => undefined;
