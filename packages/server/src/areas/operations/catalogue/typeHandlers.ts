import {
  catalogueTypeCalls as calls,
  EQUIPMENT_TAG,
  matchKey,
  SERVICE_TAGS,
  type CatalogueTag,
  type CatalogueType,
} from '@biopark/domain/internal';
import {
  catalogueTagSchema,
  catalogueTypeDraftSchema,
  catalogueTypeEditSchema,
} from '@biopark/domain/internal/schemas';
import { handle } from '../../../platform/backend/handler.ts';
import {
  checkVersion,
  invalidFields,
  Refusal,
  rowById,
} from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { countOf } from '../../../platform/db/queries.ts';
import { revise, updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import type { TypeRow } from './tables.ts';

export const liveTypes = (db: Db) =>
  db.selectFrom('catalogueTypes').selectAll().where('deletedAt', 'is', null).orderBy('id');

const liveType = (db: Db, id: string) => rowById(liveTypes(db), id, '分类');

async function treeOf(db: Db, tags: readonly CatalogueTag[]): Promise<CatalogueType[]> {
  const rows = await liveTypes(db).where('tag', 'in', tags).execute();
  const under = (parentId: string | null): CatalogueType[] =>
    rows
      .filter((row) => row.parentId === parentId)
      .map(({ id, version, name, tag }) => ({ id, version, name, tag, subTypes: under(id) }));
  return under(null);
}

async function refuseNamesake(
  db: Db,
  { id, tag, parentId, name }: Omit<TypeRow, 'version' | 'deletedAt'>,
) {
  const others = await liveTypes(db).where('tag', '=', tag).where('id', '<>', id).execute();
  if (
    others.some((other) => other.parentId === parentId && matchKey(other.name) === matchKey(name))
  )
    throw invalidFields({ name: '已有同名的分类' });
}

export const typeHandlers = [
  handle(calls.list, {
    title: '设备类型或一个服务类别的分类',
    access: 'catalogue.book',
    input: catalogueTagSchema,
    run: ({ db }, { tag }) => treeOf(db, [tag]),
  }),
  handle(calls.ofServices, {
    title: '全部服务分类',
    access: 'catalogue.book',
    run: ({ db }) => treeOf(db, SERVICE_TAGS),
  }),
  handle(calls.add, {
    title: '新增设备或服务分类',
    access: 'catalogue.manage',
    input: catalogueTypeDraftSchema,
    async run({ db, now, log }, { tag, parentId, name }) {
      const parent = parentId ? await liveType(db, parentId) : undefined;
      if (parent && (parent.parentId || parent.tag !== tag || tag === EQUIPMENT_TAG))
        throw new Refusal('invalid', '只有服务大类可以添加小类');
      const row = { id: newId(now), tag, parentId: parentId ?? null, name, version: 1 };
      await refuseNamesake(db, row);
      await db.insertInto('catalogueTypes').values(row).execute();
      log({ subject: 'category', subjectId: row.id, note: name });
      return { id: row.id };
    },
  }),
  handle(calls.rename, {
    title: '重命名设备或服务分类',
    access: 'catalogue.manage',
    input: catalogueTypeEditSchema,
    async run({ db, log }, { id, version, name }) {
      const type = await liveType(db, id);
      checkVersion('该分类', type.version, version);
      await refuseNamesake(db, { ...type, name });
      await revise(db, 'catalogueTypes', id, { name });
      log({ subject: 'category', subjectId: id, note: `${type.name} → ${name}` });
    },
  }),
  handle(calls.delete, {
    title: '删除设备或服务分类',
    access: 'catalogue.manage',
    async run({ db, now, log }, { id }) {
      const { name } = await liveType(db, id);
      if ((await countOf(liveTypes(db).where('parentId', '=', id))) > 0)
        throw new Refusal('conflict', '请先删除该大类下的小类');
      const used = await countOf(
        db.selectFrom('catalogueItems').where('typeId', '=', id).where('deletedAt', 'is', null),
      );
      if (used > 0)
        throw new Refusal('conflict', `该分类下还有 ${used} 项，请先把它们移到其他分类`);
      await updateRow(db, 'catalogueTypes', id, { deletedAt: now.toISOString() });
      log({ subject: 'category', subjectId: id, note: name });
    },
  }),
];
