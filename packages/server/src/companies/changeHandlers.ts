import { companyCalls, matchKey, parkDate, type CompanyEntry } from '@biopark/domain';
import {
  companyEditSchema,
  companyEntrySchema,
  companyMoveOutSchema,
  idSchema,
} from '@biopark/domain/schemas';
import type { WorkContext } from '../backend/context.ts';
import { handle } from '../backend/handler.ts';
import { checkVersion, invalidFields, Refusal } from '../backend/refusal.ts';
import type { Db } from '../db/store.ts';
import { companyContacts, notify } from '../workbench/notify.ts';
import { clashesWith, createCompany } from './companies.ts';
import { companyRow } from './register.ts';
import { allocateRooms } from './rooms.ts';
import type { CompanyRow } from './tables.ts';

const about = (subjectId: string) => ({ subject: 'company', subjectId }) as const;

/** The columns of an entry whose name and credit code no other company has. */
async function checkedColumns(db: Db, entry: CompanyEntry & { id?: string }) {
  const clashes = await clashesWith(db, entry);
  if (clashes.length > 0)
    throw invalidFields(Object.fromEntries(clashes.map(({ field, message }) => [field, message])));
  return {
    name: entry.name,
    creditCode: entry.creditCode ?? null,
    legalRepresentative: entry.legalRepresentative ?? null,
    registerAddr: entry.registerAddr ?? null,
    contactName: entry.contactName,
    contactTel: entry.contactTel,
    serviceOfficer: entry.serviceOfficer ?? null,
  };
}

const update = (db: Db, { id, version }: CompanyRow, changes: Partial<CompanyRow>) =>
  db
    .updateTable('companies')
    .set({ ...changes, version: version + 1 })
    .where('id', '=', id)
    .execute();

async function keepFormerName({ db, log }: WorkContext, row: CompanyRow, newName: string) {
  await db.deleteFrom('formerNames').where('nameKey', '=', matchKey(newName)).execute();
  await db
    .insertInto('formerNames')
    .values({ nameKey: row.nameKey, name: row.name, companyId: row.id })
    .execute();
  log({ ...about(row.id), action: '企业更名', note: `${row.name} → ${newName}` });
}

export const companyChangeHandlers = [
  handle(companyCalls.add, {
    title: '登记企业',
    access: 'companies.manage',
    input: companyEntrySchema,
    async run(context, entry) {
      const { db, now, log } = context;
      const id = await createCompany(db, now, { ...(await checkedColumns(db, entry)), settled: 1 });
      log({ ...about(id), note: entry.name });
      await allocateRooms(context, id, entry.roomIds);
      return { id };
    },
  }),

  handle(companyCalls.edit, {
    title: '修改企业资料',
    access: 'companies.manage',
    input: companyEditSchema,
    async run(context, edit) {
      const { db, log } = context;
      const row = await companyRow(db, edit.id);
      checkVersion('该企业', row.version, edit.version);
      if (!row.settled && edit.roomIds.length > 0)
        throw invalidFields({ roomIds: '该企业已迁出，请先办理迁回' });
      const nameKey = matchKey(edit.name);
      await update(db, row, { ...(await checkedColumns(db, edit)), nameKey });
      log(about(row.id));
      if (nameKey !== row.nameKey) await keepFormerName(context, row, edit.name);
      await allocateRooms(context, row.id, edit.roomIds);
    },
  }),

  handle(companyCalls.moveOut, {
    title: '办理迁出',
    access: 'companies.manage',
    input: companyMoveOutSchema,
    async run(context, { id, date, note }) {
      const { db, now, log } = context;
      const row = await companyRow(db, id);
      if (!row.settled) throw new Refusal('conflict', '该企业已经迁出');
      if (date > parkDate(now)) throw invalidFields({ date: '迁出日期不能晚于今天' });
      await update(db, row, { settled: 0, movedOutOn: date });
      log({ ...about(id), note });
      await allocateRooms(context, id, []);
      await notify(context, await companyContacts(db, id), {
        ...about(id),
        title: '已办理迁出',
        body: `${row.name}已于 ${date} 迁出园区，房间已收回。未缴清的账单仍需缴纳。`,
      });
    },
  }),

  handle(companyCalls.moveBack, {
    title: '办理迁回',
    access: 'companies.manage',
    input: idSchema,
    async run({ db, log }, { id }) {
      const row = await companyRow(db, id);
      if (row.settled) throw new Refusal('conflict', '该企业没有迁出');
      await update(db, row, { settled: 1, movedOutOn: null });
      log(about(id));
    },
  }),
];
