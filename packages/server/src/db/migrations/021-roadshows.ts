import type { Db } from '../store.ts';

export const roadshows = async (_db: Db) => undefined;
