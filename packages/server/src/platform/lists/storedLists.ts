import {
  entryOf,
  specLists,
  type ListEntry,
  type ParkListName,
  type ParkLists,
} from '@biopark/domain/internal';
import { invalidFields } from '../backend/refusal.ts';
import { insertAll } from '../db/queries.ts';
import type { Db } from '../db/store.ts';

/** A park's own codes start above the specs', which a program may know by heart. */
const LAST_SPEC_CODE = 100;

export async function parkListsOf(db: Db): Promise<ParkLists> {
  const stored = await db.selectFrom('parkLists').selectAll().execute();
  const regions = await db.selectFrom('regions').selectAll().orderBy('position').execute();
  return {
    ...specLists(),
    ...Object.fromEntries(
      stored.map(({ name, entries }) => [name, JSON.parse(entries) as ListEntry[]]),
    ),
    regions: regions.map(({ name, retired }) => ({ id: name, name, retired: retired === 1 })),
  };
}

export async function lastCodeOf(db: Db, list: ParkListName): Promise<number> {
  const rows = await db.selectFrom('parkLists').select(['name', 'lastCode']).execute();
  return rows.find(({ name }) => name === list)?.lastCode ?? LAST_SPEC_CODE;
}

/** Replaces a whole list. Its last `newCodes` codes were given just now. */
export async function storeList(
  db: Db,
  list: ParkListName,
  entries: readonly ListEntry[],
  newCodes = 0,
): Promise<void> {
  if (list === 'regions') {
    await db.deleteFrom('regions').execute();
    await insertAll(
      db,
      'regions',
      entries.map(({ name, retired }, position) => ({
        name,
        position,
        retired: retired ? (1 as const) : (0 as const),
      })),
    );
    return;
  }
  const columns = {
    entries: JSON.stringify(entries),
    lastCode: (await lastCodeOf(db, list)) + newCodes,
  };
  await db
    .insertInto('parkLists')
    .values({ name: list, ...columns })
    .onConflict((conflict) => conflict.column('name').doUpdateSet(columns))
    .execute();
}

/** Refuses, beside the form's `field`, any of the ids that is not among what is `offered`. */
export function checkOffered(
  offered: readonly ListEntry[],
  ids: readonly (string | number)[],
  field: string,
  label: string,
): void {
  if (ids.every((id) => entryOf(offered, id))) return;
  throw invalidFields({
    [field]:
      offered.length > 0
        ? `请选择${label}：所选项不存在或已停用`
        : `${label}还没有可选项，请平台管理员在“园区选项”中添加`,
  });
}

/** The entries one level further down. */
export const entriesUnder = (entries: readonly ListEntry[]): ListEntry[] =>
  entries.flatMap(({ children = [] }) => children);
