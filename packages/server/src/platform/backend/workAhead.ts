import { parkDate } from '@biopark/domain/internal';
import { acrossCompanies, scopedTo } from '../db/companyTables.ts';
import { watchReads } from '../db/watchedReads.ts';
import type { Context, WorkContext } from './context.ts';

/**
 * Does the reading part of a long write before the write opens, so that other writers do not wait
 * for it. The write then asks for the result. It gets this one if it is the same day and every query
 * still gives the same rows; otherwise the work is done again there.
 */
export async function workAhead<Result>(
  reading: WorkContext & Partial<Pick<Context, 'onlyCompany'>>,
  work: (context: WorkContext) => Promise<Result>,
): Promise<(writing: WorkContext) => Promise<Result>> {
  const { db, holdIn } = watchReads(acrossCompanies(reading.db));
  const scoped = scopedTo(db, reading.onlyCompany ?? null);
  // Given out once: a write that is run again may have changed it.
  const unused = [await work({ ...reading, db: scoped })];
  return async (writing) => {
    const sameDay = parkDate(writing.now) === parkDate(reading.now);
    if (unused.length > 0 && sameDay && (await holdIn(writing.db))) return unused.pop() as Result;
    unused.length = 0;
    return work(writing);
  };
}
