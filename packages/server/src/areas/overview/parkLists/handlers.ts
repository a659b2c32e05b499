import {
  MAX_LIST_ENTRIES,
  parkListCalls as calls,
  parkListKinds,
  type EntryPlace,
  type ListEntry,
  type ParkListName,
} from '@biopark/domain/internal';
import {
  entryMoveSchema,
  entryPlaceSchema,
  entryRenamingSchema,
  entryRetirementSchema,
  newEntriesSchema,
  parkListSchema,
} from '@biopark/domain/internal/schemas';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { invalidFields, Refusal } from '../../../platform/backend/refusal.ts';
import { lastCodeOf, parkListsOf, storeList } from '../../../platform/lists/storedLists.ts';
import { entryAt, refuseTaken, sizeOf, withLevel, withUse } from './entryTree.ts';

const access = 'park.manage';

const usesOf = ({ areas }: Context, list: ParkListName) =>
  areas.flatMap(({ listUses }) => listUses?.[list] ?? []);

async function keptEntries(context: Context, list: ParkListName) {
  const used: string[][] = [];
  for (const use of usesOf(context, list)) used.push(await use.used(context.db));
  return withUse((await parkListsOf(context.db))[list], new Set(used.flat()));
}

/** Changes one entry among its neighbours, and logs its name with the `note`. */
async function changeEntry(
  { db, log }: Context,
  { list, path }: EntryPlace,
  note: string,
  change: (entry: ListEntry, others: ListEntry[], place: number) => ListEntry[],
): Promise<void> {
  const entries = (await parkListsOf(db))[list];
  const entry = entryAt(entries, path);
  const changed = withLevel(entries, path.slice(0, -1), (level) =>
    change(
      entry,
      level.filter((other) => other !== entry),
      level.indexOf(entry),
    ),
  );
  await storeList(db, list, changed);
  log({ note: `${parkListKinds[list].label}：${entry.name}${note}` });
}

const putAt = (others: ListEntry[], place: number, entry: ListEntry) => [
  ...others.slice(0, place),
  entry,
  ...others.slice(place),
];

export const parkListHandlers = [
  handle(calls.all, { title: '园区选项', access: 'user', run: ({ db }) => parkListsOf(db) }),

  handle(calls.entries, {
    title: '园区选项及使用情况',
    access,
    input: parkListSchema,
    run: (context, { list }) => keptEntries(context, list),
  }),

  handle(calls.add, {
    title: '新增园区选项',
    access,
    input: newEntriesSchema,
    async run({ db, log }, { list, path, names }) {
      const { label, levels } = parkListKinds[list];
      if (path.length >= levels.length) throw new Refusal('invalid', '该选项不能有下级');
      const entries = (await parkListsOf(db))[list];
      if (sizeOf(entries) + names.length > MAX_LIST_ENTRIES)
        throw invalidFields({ names: `一个列表最多${MAX_LIST_ENTRIES}项` });
      const last = await lastCodeOf(db, list);
      // The directory finds a group's providers by the start of their types' ids.
      const prefix = path.length > 0 ? `${path.at(-1)}-` : '';
      const added = names.map((name, index) => ({ id: `${prefix}${last + 1 + index}`, name }));
      const changed = withLevel(entries, path, (level) => {
        refuseTaken(level, names, 'names');
        return [...level, ...added];
      });
      await storeList(db, list, changed, names.length);
      log({ note: `${label}：${names.join('、')}` });
    },
  }),

  handle(calls.rename, {
    title: '修改园区选项名称',
    access,
    input: entryRenamingSchema,
    async run(context, { name, formerName, ...place }) {
      await changeEntry(context, place, ` → ${name}`, (entry, others, at) => {
        if (entry.name !== formerName)
          throw new Refusal('conflict', `该选项已被他人改名为“${entry.name}”，本次修改未保存`);
        refuseTaken(others, [name], 'name');
        return putAt(others, at, { ...entry, name });
      });
      if (name === formerName) return;
      for (const use of usesOf(context, place.list))
        await use.rename?.(context.db, formerName, name);
    },
  }),

  handle(calls.setRetired, {
    title: '停用或启用园区选项',
    access,
    input: entryRetirementSchema,
    run: (context, { retired, ...place }) =>
      changeEntry(context, place, retired ? '（停用）' : '（启用）', (entry, others, at) =>
        putAt(others, at, { ...entry, retired }),
      ),
  }),

  handle(calls.move, {
    title: '调整园区选项顺序',
    access,
    input: entryMoveSchema,
    run: (context, { to, ...place }) =>
      changeEntry(context, place, '', (entry, others) => putAt(others, to, entry)),
  }),

  handle(calls.delete, {
    title: '删除园区选项',
    access,
    input: entryPlaceSchema,
    async run(context, place) {
      const { name, used } = entryAt(await keptEntries(context, place.list), place.path);
      if (used) throw new Refusal('conflict', `“${name}”已有记录使用，不能删除，可以停用`);
      await changeEntry(context, place, '', (_entry, others) => others);
    },
  }),
];
