import { companyCalls, type CompanyEntry } from '@biopark/domain/internal';
import { companyEditSchema, companyEntrySchema } from '@biopark/domain/internal/schemas';
import { handle } from '../../../platform/backend/handler.ts';
import { checkVersion, invalidFields } from '../../../platform/backend/refusal.ts';
import { countOf } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { clashesWith, createCompany, officerNamed, updateCompany } from './companies.ts';
import { companyRow } from './register.ts';
import { allocateRooms } from './rooms.ts';
import type { CompanyRow } from './tables.ts';

const NOT_IN_YET = '园外企业不能分配房间，请先办理入驻';

const about = (subjectId: string) => ({ subject: 'company', subjectId }) as const;

/** The columns of an entry whose name and credit code no other company has. */
async function checkedColumns(db: Db, entry: CompanyEntry, stored?: CompanyRow) {
  const { sourceId = null, serviceOfficer = null } = entry;
  if (sourceId && !(await countOf(db.selectFrom('companySources').where('id', '=', sourceId))))
    throw invalidFields({ sourceId: '该来源已被删除，请重新选择' });
  const clashes = await clashesWith(db, { ...entry, id: stored?.id });
  if (clashes.length > 0)
    throw invalidFields(Object.fromEntries(clashes.map(({ field, message }) => [field, message])));
  return {
    name: entry.name,
    creditCode: entry.creditCode ?? null,
    legalRepresentative: entry.legalRepresentative ?? null,
    registerAddr: entry.registerAddr ?? null,
    contactName: entry.contactName,
    contactTel: entry.contactTel,
    sourceId,
    ...(serviceOfficer !== stored?.serviceOfficer && (await officerNamed(db, serviceOfficer))),
  };
}

export const companyChangeHandlers = [
  handle(companyCalls.add, {
    title: '登记企业',
    access: 'companies.manage',
    input: companyEntrySchema,
    async run(context, entry) {
      const { db, now, log } = context;
      if (entry.outside && entry.roomIds.length > 0) throw invalidFields({ roomIds: NOT_IN_YET });
      const id = await createCompany(db, now, {
        ...(await checkedColumns(db, entry)),
        settled: entry.outside ? 0 : 1,
      });
      log({ ...about(id), action: entry.outside ? '登记园外企业' : undefined, note: entry.name });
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
        throw invalidFields({
          roomIds: row.movedOutOn ? '该企业已迁出，请先办理迁回' : NOT_IN_YET,
        });
      log(about(row.id));
      await updateCompany(context, row, await checkedColumns(db, edit, row));
      await allocateRooms(context, row.id, edit.roomIds);
    },
  }),
];
