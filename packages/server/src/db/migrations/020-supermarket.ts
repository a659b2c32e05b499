import type { Db } from '../store.ts';

export const supermarket = async (_db: Db) => undefined;
