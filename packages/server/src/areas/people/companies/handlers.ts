import { companyCalls, parkDate } from '@biopark/domain/internal';
import {
  companyQuerySchema,
  companyRegisterFiltersSchema,
  companyRegisterQuerySchema,
} from '@biopark/domain/internal/schemas';
import { timelineOf } from '../../../platform/backend/auditLog.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { listOf } from '../../../platform/db/queries.ts';
import { exportColumn } from '../../../platform/imports/exportColumn.ts';
import { exportFile } from '../../../platform/imports/sheetFiles.ts';
import { parkContactsOf } from '../organisation/duties.ts';
import { companiesMatching, companyRow, recordMaker, unpaidOf } from './register.ts';

const sheetColumns = {
  name: exportColumn('企业名称', 'text', 36),
  creditCode: exportColumn('统一社会信用代码', 'text', 22),
  legalRepresentative: exportColumn('法定代表人'),
  registerAddr: exportColumn('注册地址', 'text', 36),
  contactName: exportColumn('联系人'),
  contactTel: exportColumn('联系电话'),
  serviceOfficer: exportColumn('企业服务专员'),
  source: exportColumn('企业来源'),
  rooms: exportColumn('房间', 'text', 24),
  createdOn: exportColumn('登记日期', 'date'),
  movedOutOn: exportColumn('迁出日期', 'date'),
};

export const companyHandlers = [
  handle(companyCalls.list, {
    title: '查找企业',
    access: 'companies.view',
    input: companyQuerySchema,
    run({ db, onlyCompany }, filters) {
      let query = companiesMatching(db, filters);
      if (onlyCompany) query = query.where('id', '=', onlyCompany);
      return listOf(query, filters, ({ id, name, movedOutOn }) => ({
        id,
        name,
        ...(movedOutOn && { movedOutOn }),
      }));
    },
  }),

  handle(companyCalls.register, {
    title: '企业名册',
    sorts: [
      'name',
      'contactName',
      {
        rooms: ({ rooms }) => rooms[0]?.fullName ?? rooms[0]?.number,
        source: ({ source }) => source?.name,
        officer: ({ serviceOfficer }) => serviceOfficer,
        state: ({ outside, movedOutOn }) => (outside ? 2 : movedOutOn ? 1 : 0),
      },
    ],
    access: 'companies.view',
    input: companyRegisterQuerySchema,
    async run(context, query) {
      const { list, total } = await listOf(companiesMatching(context.db, query), query);
      return { list: list.map(await recordMaker(context, list)), total };
    },
  }),

  handle(companyCalls.export, {
    title: '导出企业名册',
    sortedLike: companyCalls.register,
    access: 'companies.manage',
    input: companyRegisterFiltersSchema,
    async run(context, filters) {
      const rows = await companiesMatching(context.db, filters).execute();
      return exportFile(context, {
        title: '企业名册',
        columns: sheetColumns,
        records: rows.map(await recordMaker(context, rows)),
        toCells: ({ outside: _outside, officerLeft: _officerLeft, ...company }) => ({
          ...company,
          source: company.source?.name ?? null,
          rooms: company.rooms.map(({ number, fullName = number }) => fullName).join('、'),
          createdOn: parkDate(company.createTime),
        }),
      });
    },
  }),

  handle(companyCalls.profile, {
    title: '企业档案',
    access: 'companies.view',
    async run(context, { id }) {
      const { db, user } = context;
      const row = await companyRow(db, id);
      const formerNames = await db
        .selectFrom('formerNames')
        .select('name')
        .where('companyId', '=', id)
        .orderBy('nameKey')
        .execute();
      const superAdmins = await db
        .selectFrom('users')
        .innerJoin('userRoles', 'userRoles.userId', 'users.id')
        .select('realname')
        .where((eb) => eb.and({ companyId: id, active: 1, role: 'companySuperAdmin' }))
        .execute();
      const seesMoney = user.permissions.some(
        (permission) => permission === 'bills.view' || permission === 'companies.manage',
      );
      return {
        ...(await recordMaker(context, [row]))(row),
        formerNames: formerNames.map(({ name }) => name),
        superAdmins: superAdmins.map(({ realname }) => realname),
        stewards: (await parkContactsOf(context, { id, officerId: null })).map(
          ({ realname }) => realname,
        ),
        ...(seesMoney ? await unpaidOf(context, id) : { debt: null, notDue: null }),
        timeline: await timelineOf(db, 'company', id),
      };
    },
  }),
];
