import type { Author } from '../backend/context.ts';
import { OperatorError, Refusal } from '../backend/refusal.ts';
import { openPark, type Park } from '../node/openPark.ts';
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
    throw error instanceof Refusal ? new OperatorError(error.message) : error;
  } finally {
    await park.store.close();
  }
}
