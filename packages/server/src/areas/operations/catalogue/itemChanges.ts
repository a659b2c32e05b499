import {
  catalogueLabels,
  EQUIPMENT_TAG,
  isImageName,
  uploadRules,
  type BatchOutcome,
  type CatalogueDraft,
  type CatalogueEdit,
  type CatalogueMark,
} from '@biopark/domain/internal';
import { eachOf } from '../../../platform/backend/batch.ts';
import { companyFor } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { checkVersion, invalidFields } from '../../../platform/backend/refusal.ts';
import { hasOpenBookings } from '../../../platform/bookings/queries.ts';
import { newId } from '../../../platform/db/ids.ts';
import { insertRow, updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { attachFiles, storedFiles } from '../../../platform/files/attachments.ts';
import { columnsOf, identityLabels, identityOf, itemsMatching, liveItem } from './itemQueries.ts';
import type { ItemRow } from './tables.ts';
import { liveTypes } from './typeHandlers.ts';

const twinOf = (db: Db, mark: CatalogueMark, identityKey: string, ownId: string) =>
  itemsMatching(db, mark)
    .where('i.identityKey', '=', identityKey)
    .where('i.id', '<>', ownId)
    .executeTakeFirst();

const typeNamed = (db: Db, id: string) => liveTypes(db).where('id', '=', id).executeTakeFirst();

async function store(
  context: Context,
  item: Pick<ItemRow, 'id' | 'name'>,
  changes: Partial<ItemRow>,
  action: string,
) {
  await updateRow(context.db, 'catalogueItems', item.id, changes);
  context.log({ subject: 'catalogueItem', subjectId: item.id, action, note: item.name });
}

/** Checks what the schema cannot, gives the pictures to the item, and returns the columns to store. */
async function accepted(
  context: Context,
  mark: CatalogueMark,
  id: string,
  draft: CatalogueDraft,
  stored?: ItemRow,
) {
  const { db } = context;
  const needsPicture = !stored?.imported;
  const columns = columnsOf(draft);
  const type = await typeNamed(db, columns.typeId);
  if (mark === 'device' && type?.tag !== EQUIPMENT_TAG)
    throw invalidFields({ typeId: '设备类型不存在，请重新选择' });
  if (mark === 'service' && (!type || type.tag !== draft.tag || type.parentId !== draft.mainTypeId))
    throw invalidFields({ subTypeId: '所选大类下没有这个小类，请重新选择' });
  await companyFor(context, draft.companyId, {
    afterMoveOut: draft.companyId === stored?.companyId,
  });
  if (await twinOf(db, mark, identityOf(draft), id))
    throw invalidFields({ name: `已有${catalogueLabels[mark]}的${identityLabels[mark]}与之相同` });
  const ids = [...new Set(draft.img)];
  if (needsPicture && ids.length === 0) throw invalidFields({ img: '请上传图片' });
  await attachFiles(context, 'catalogueItem', id, ids);
  if (!(await storedFiles(db, ids)).every(({ name }) => isImageName(name)))
    throw invalidFields({ img: uploadRules.image.formatMessage });
  return { ...columns, pictureIds: JSON.stringify(ids) };
}

export async function addItem(context: Context, mark: CatalogueMark, draft: CatalogueDraft) {
  const id = newId(context.now);
  const columns = await accepted(context, mark, id, draft);
  await insertRow(context.db, 'catalogueItems', {
    ...columns,
    id,
    mark,
    available: 1,
    imported: 0,
    version: 1,
  });
  context.log({ subject: 'catalogueItem', subjectId: id, note: draft.name });
  return { id };
}

export async function editItem(
  context: Context,
  mark: CatalogueMark,
  edit: CatalogueEdit,
): Promise<void> {
  const { db } = context;
  const label = catalogueLabels[mark];
  const item = await liveItem(db, mark, edit.id);
  checkVersion(`该${label}`, item.version, edit.version);
  const columns = await accepted(context, mark, item.id, edit, item);
  await store(context, edit, { ...columns, version: item.version + 1 }, `编辑${label}`);
  // What still waits is the new owner's to decide.
  if (edit.companyId !== item.companyId)
    await db
      .updateTable('bookings')
      .set({ ownerId: edit.companyId })
      .where('resourceId', '=', item.id)
      .where('status', '=', 0)
      .execute();
}

/** The version stays, so that the switch does not spoil somebody's open edit. */
export async function shelveItem(
  context: Context,
  mark: CatalogueMark,
  id: string,
  available: 0 | 1,
): Promise<void> {
  const item = await liveItem(context.db, mark, id);
  if (available) await companyFor(context, item.companyId);
  await store(
    context,
    item,
    { available },
    `${available ? '上架' : '下架'}${catalogueLabels[mark]}`,
  );
}

/** Gives each of the live or the deleted items to `change`, which answers why it did nothing, if so. */
async function eachItem(
  { db }: Context,
  mark: CatalogueMark,
  ids: string[],
  which: 'live' | 'deleted',
  change: (item: ItemRow) => Promise<string | void>,
): Promise<BatchOutcome> {
  const items = await db
    .selectFrom('catalogueItems')
    .selectAll()
    .where('mark', '=', mark)
    .where('id', 'in', ids)
    .where('deletedAt', which === 'live' ? 'is' : 'is not', null)
    .execute();
  return eachOf(ids, async (id) => {
    const item = items.find((row) => row.id === id);
    const reason = item ? await change(item) : `不存在或已被${which === 'live' ? '删除' : '恢复'}`;
    return reason ? { label: item?.name, reason } : undefined;
  });
}

export const deleteItems = (context: Context, mark: CatalogueMark, ids: string[]) =>
  eachItem(context, mark, ids, 'live', async (item) => {
    if (!(await hasOpenBookings(context, item.id)))
      return store(
        context,
        item,
        { deletedAt: context.now.toISOString() },
        `删除${catalogueLabels[mark]}`,
      );
    await shelveItem(context, mark, item.id, 0);
    return '还有未完成的预约，已改为下架';
  });

export const restoreItems = (context: Context, mark: CatalogueMark, ids: string[]) =>
  eachItem(context, mark, ids, 'deleted', async (item) => {
    if (await twinOf(context.db, mark, item.identityKey, item.id))
      return `已有${identityLabels[mark]}相同的记录`;
    if (!(await typeNamed(context.db, item.typeId))) return '所属分类已被删除';
    return store(context, item, { deletedAt: null }, `恢复${catalogueLabels[mark]}`);
  });
