import type { Db } from '../store.ts';

export const organisation = async (_db: Db) => undefined;
