import type { Author } from '../../platform/backend/context.ts';
import { OperatorError, Refusal } from '../../platform/backend/refusal.ts';
import { openPark, type Park } from '../node/openPark.ts';
import { outageOf } from '../node/outage.ts';
import { readSettings } from '../node/settings.ts';

export const COMMAND_LINE: Author = { id: null, realname: '命令行' };

export async function withPark<Result>(
  directory: string,
  work: (park: Park) => Promise<Result>,
): Promise<Result> {
  const park = await openPark(directory, readSettings(process.env));
  try {
    return await work(park);
  } catch (error) {
    if (error instanceof Refusal) throw new OperatorError(error.message);
    const outage = outageOf(error);
    throw outage ? new OperatorError(`${outage}（${String(error)}）`) : error;
  } finally {
    await park.store.close();
  }
}
