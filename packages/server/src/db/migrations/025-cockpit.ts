import type { Db } from '../store.ts';

export const cockpit = async (_db: Db) => undefined;
