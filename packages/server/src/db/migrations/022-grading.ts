import type { Db } from '../store.ts';

export const grading = async (_db: Db) => undefined;
