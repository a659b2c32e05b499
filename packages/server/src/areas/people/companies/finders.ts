import { parkDate } from '@biopark/domain/internal';
import type { Finder } from '../../../platform/backend/area.ts';
import { contains, mentions } from '../../../platform/db/queries.ts';
import { companyNamed } from '../../../platform/directory/companyNamed.ts';
import { placedRooms } from '../../../platform/directory/placedRooms.ts';
import { pathWith } from '../../../platform/messages/pathWith.ts';

export const companiesFinder: Finder = {
  permissions: ['companies.view'],
  async find({ db }, keyword, limit) {
    const rows = await db
      .selectFrom('companies')
      .select(['id', 'name', 'settled', 'movedOutOn'])
      .where((eb) =>
        eb.or([
          companyNamed('companies.id', keyword),
          mentions(['creditCode', 'contactName', 'contactTel'], keyword),
        ]),
      )
      .orderBy('settled', 'desc')
      .orderBy('id')
      .limit(limit)
      .execute();
    return rows.map(({ id, name, settled, movedOutOn }) => ({
      id,
      label: name,
      note: settled ? '企业' : movedOutOn ? '企业（已迁出）' : '园外企业',
      link: `/companyManageInformation?companyId=${id}`,
    }));
  },
};

export const roomFinder: Finder = {
  permissions: ['companies.view'],
  async find({ db, now, user }, keyword, limit) {
    const manages = user.permissions.includes('companies.manage');
    const rooms = await placedRooms(db, parkDate(now))
      .leftJoin('companies', 'companies.id', 'rooms.holderId')
      .select(['rooms.id', 'number', 'building', 'holderId as companyId', 'companies.name'])
      .where(contains('searchKey', keyword))
      // Without the rooms' screen, a room leads to the company that holds it.
      .$if(!manages, (query) => query.where('holderId', 'is not', null))
      .orderBy('searchKey')
      .limit(limit)
      .execute();
    return rooms.map(({ id, number, building, companyId, name }) => ({
      id,
      label: `${building} ${number} ${name ?? '空置'}`,
      note: '房间',
      link: manages
        ? pathWith('/AreaManage', { keyword: number })
        : pathWith('/companyManageInformation', { companyId }),
    }));
  },
};
