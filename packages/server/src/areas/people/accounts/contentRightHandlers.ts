import { contentRightCalls as calls } from '@biopark/domain/internal';
import {
  columnGrantsEditSchema,
  columnGrantsQuerySchema,
  siteColumnQuerySchema,
  siteLocationQuerySchema,
} from '@biopark/domain/internal/schemas';
import { handle } from '../../../platform/backend/handler.ts';
import { checkVersion, Refusal } from '../../../platform/backend/refusal.ts';
import { insertAll } from '../../../platform/db/queries.ts';
import { staffById } from './staffHandlers.ts';
import { aboutUser } from './userChanges.ts';
import { raiseVersion } from './users.ts';

export const contentRightHandlers = [
  handle(calls.locations, {
    title: '菜单位置列表',
    access: 'staff.manage',
    input: siteLocationQuerySchema,
    async run({ db }, { codes }) {
      const rows = await db
        .selectFrom('siteLocations')
        .leftJoin('siteColumns', 'siteColumns.locationId', 'siteLocations.id')
        .select(['siteLocations.id', 'siteLocations.title'])
        .select((eb) => eb.fn.count('siteColumns.id').as('columnCount'))
        .where('code', 'in', codes)
        .groupBy('siteLocations.id')
        .orderBy('siteLocations.sortOrder')
        .execute();
      return rows.map((row) => ({ ...row, columnCount: Number(row.columnCount) }));
    },
  }),

  handle(calls.columns, {
    title: '菜单栏目列表',
    access: 'staff.manage',
    input: siteColumnQuerySchema,
    run: ({ db }, { locationId }) =>
      db
        .selectFrom('siteColumns')
        .select(['id', 'title'])
        .where('locationId', '=', locationId)
        .orderBy('sortOrder')
        .execute(),
  }),

  handle(calls.grants, {
    title: '查看内容权限',
    access: 'staff.manage',
    input: columnGrantsQuerySchema,
    run: ({ db }, { adminId }) =>
      db
        .selectFrom('columnGrants')
        .innerJoin('siteColumns', 'siteColumns.id', 'columnGrants.columnId')
        .select(['locationId', 'columnId'])
        .where('adminId', '=', adminId)
        .orderBy('locationId')
        .orderBy('sortOrder')
        .execute(),
  }),

  handle(calls.save, {
    title: '保存内容权限',
    access: 'staff.manage',
    input: columnGrantsEditSchema,
    async run({ db, log }, { adminId, version, list }) {
      const user = await staffById(db, adminId);
      checkVersion('该用户', user.version, version);
      const wanted = new Set(list.map(({ locationId, columnId }) => `${locationId}/${columnId}`));
      const columns = (await db.selectFrom('siteColumns').selectAll().execute()).filter(
        ({ locationId, id }) => wanted.has(`${locationId}/${id}`),
      );
      if (columns.length < wanted.size)
        throw new Refusal('invalid', '部分栏目已不存在，请重新打开后再保存');

      await db.deleteFrom('columnGrants').where('adminId', '=', adminId).execute();
      await insertAll(
        db,
        'columnGrants',
        columns.map(({ id }) => ({ adminId, columnId: id })),
      );
      await raiseVersion(db, adminId);
      const titles = columns.map(({ title }) => title).join('、');
      log({ ...aboutUser(adminId), note: `${user.realname}：${titles || '无'}` });
    },
  }),
];
