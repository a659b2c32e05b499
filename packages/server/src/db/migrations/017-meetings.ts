import type { Db } from '../store.ts';

export const meetings = async (_db: Db) => undefined;
