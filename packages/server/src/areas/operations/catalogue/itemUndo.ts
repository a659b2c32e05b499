import { revise } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { undoOfRecords } from '../../../platform/imports/undoRecords.ts';
import type { ItemRecord } from './itemQueries.ts';
import { liveTypes } from './typeHandlers.ts';

async function snapshots(db: Db, ids: string[]) {
  const items = await db
    .selectFrom('catalogueItems')
    .selectAll()
    .where('id', 'in', ids)
    .where('deletedAt', 'is', null)
    .execute();
  return items.map(({ id, version: _version, ...state }) => ({ id, label: state.name, state }));
}

export const itemUndo = undoOfRecords({
  idOf: ({ id }: ItemRecord) => id,
  snapshots,
  async inUse(db, ids) {
    const booked = await db
      .selectFrom('bookings')
      .select('resourceId')
      .distinct()
      .where('resourceId', 'in', ids)
      .execute();
    return new Map(booked.map(({ resourceId }) => [resourceId, '已有预约']));
  },
  async remove({ db, log }, { id, label }) {
    await db.deleteFrom('catalogueItems').where('id', '=', id).execute();
    log({ subject: 'catalogueItem', subjectId: id, note: label });
  },
  async restore({ db, log }, { id, label }, former) {
    if (!(await liveTypes(db).where('id', '=', former.typeId).executeTakeFirst()))
      return '原来的分类已被删除';
    const owner = await db
      .selectFrom('companies')
      .select('movedOutOn')
      .where('id', '=', former.companyId)
      .executeTakeFirst();
    if (!owner) return '原来的企业已被删除';
    if (owner.movedOutOn && former.available) return '所属企业已迁出，不能重新上架';
    await revise(db, 'catalogueItems', id, former);
    return log({
      subject: 'catalogueItem',
      subjectId: id,
      action: '撤销导入，恢复原值',
      note: label,
    });
  },
});
