import { normalizeMobile, roles, type RoleCode } from '@biopark/domain/internal';
import type { Finder } from '../../../platform/backend/area.ts';
import { contains } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { pathWith } from '../../../platform/messages/pathWith.ts';
import { holdersOf } from './userRows.ts';

const named = (db: Db, keyword: string, limit: number) =>
  db
    .selectFrom('users')
    .select(['users.id', 'realname', 'phone', 'companyId'])

    .where((eb) =>
      eb.or([
        contains('realnameKey', keyword),
        contains('phone', normalizeMobile(keyword) || keyword),
      ]),
    )
    .orderBy('users.id')
    .limit(limit);

export const memberFinder: Finder = {
  permissions: ['users.manage', 'members.manage'],
  async find({ db, onlyCompany }, keyword, limit) {
    const members = await named(db, keyword, limit)
      .innerJoin('companies', 'companies.id', 'users.companyId')
      .select('companies.name')
      .$if(onlyCompany !== null, (query) => query.where('companyId', '=', onlyCompany))
      .execute();
    return members.map(({ id, realname, phone, companyId, name }) => ({
      id,
      label: [realname, phone, name].filter(Boolean).join(' '),
      note: '企业用户',
      link: onlyCompany
        ? pathWith('/PersonalAccount', { realname })
        : pathWith('/SuperAdminStage', { companyId, realname }),
    }));
  },
};

export const staffFinder: Finder = {
  permissions: ['staff.manage'],
  async find({ db }, keyword, limit) {
    const ofPark = (Object.keys(roles) as RoleCode[]).filter(
      (code) => roles[code].scope === 'park',
    );
    const staff = await named(db, keyword, limit)
      .where('users.id', 'in', holdersOf(db, ofPark))
      .execute();
    return staff.map(({ id, realname, phone }) => ({
      id,
      label: [realname, phone].filter(Boolean).join(' '),
      note: '园区人员',
      link: pathWith('/RoleManagement', { realname }),
    }));
  },
};
