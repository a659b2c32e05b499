import { parkDate, roomStateLabels } from '@biopark/domain/internal';
import type { Finder } from '../../../platform/backend/area.ts';
import { mentions } from '../../../platform/db/queries.ts';
import { companyNamed } from '../../../platform/directory/companyNamed.ts';
import { placedRooms } from '../../../platform/directory/placedRooms.ts';
import { buildingNames } from '../../../platform/directory/roomNames.ts';
import { pathWith } from '../../../platform/messages/pathWith.ts';
import { roomMatching } from './rooms.ts';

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
  async find({ db, user, now }, keyword, limit) {
    const manages = user.permissions.includes('companies.manage');
    const rooms = await placedRooms(db, parkDate(now))
      .leftJoin('companies', 'companies.id', 'rooms.holderId')
      .select([
        'rooms.id',
        'number',
        'buildingId',
        'building',
        'region',
        'holderId',
        'nextLeaseId',
        'companies.name',
      ])
      .where(roomMatching(keyword))
      // Without the rooms' screen, a room leads to the company that holds it.
      .$if(!manages, (query) => query.where('holderId', 'is not', null))
      .orderBy('searchKey')
      .limit(limit)
      .execute();
    const buildings = await buildingNames(db);
    return rooms.map(
      ({ id, number, buildingId, building, region, holderId, nextLeaseId, name }) => ({
        id,
        label: `${buildings.get(buildingId)} ${number} ${name ?? roomStateLabels[nextLeaseId ? 'reserved' : 'free']}`,
        note: '房间',
        link: manages
          ? pathWith('/AreaManage', { keyword: `${building} ${number}`, region })
          : pathWith('/companyManageInformation', { companyId: holderId }),
      }),
    );
  },
};
