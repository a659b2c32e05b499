import type { Db } from '../store.ts';

export const financing = async (_db: Db) => undefined;
