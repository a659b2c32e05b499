import type { Db } from '../store.ts';

export const products = async (_db: Db) => undefined;
