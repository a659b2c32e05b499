import { tablesWithCompany } from '../../../platform/db/companyTables.ts';
import { revise } from '../../../platform/db/rows.ts';
import type { Db, Tables } from '../../../platform/db/store.ts';
import { undoOfRecords } from '../../../platform/imports/undoRecords.ts';
import { clashesWith } from '../companies/companies.ts';
import { setAllocation } from '../companies/rooms.ts';
import type { CompanyRow } from '../companies/tables.ts';

async function snapshots(db: Db, ids: string[]) {
  const companies = await db.selectFrom('companies').selectAll().where('id', 'in', ids).execute();
  const rooms = await db
    .selectFrom('rooms')
    .select(['id', 'companyId'])
    .where('companyId', 'in', ids)
    .orderBy('id')
    .execute();
  return companies.map(({ id, version: _version, ...columns }) => ({
    id,
    label: columns.name,
    state: {
      columns,
      roomIds: rooms.filter(({ companyId }) => companyId === id).map((room) => room.id),
    },
  }));
}

const causes: Partial<Record<keyof Tables, string>> = {
  users: '企业已有用户',
  contracts: '企业已有合同',
  bills: '企业有过账单',
  inspections: '企业有过安全检查',
  formerNames: '企业改过名称',
};

/** Any record that names a company keeps it, but for the rooms that it was given. */
async function inUse(db: Db, ids: string[]) {
  const used = new Map<string, string>();
  for (const table of tablesWithCompany.filter((name) => name !== 'rooms')) {
    const naming = await db
      .selectFrom(table as 'bills')
      .select('companyId')
      .distinct()
      .where('companyId', 'in', ids)
      .execute();
    for (const { companyId } of naming)
      used.set(companyId, causes[table] ?? used.get(companyId) ?? '企业已有业务记录');
  }
  return used;
}

export const companyUndo = undoOfRecords({
  idOf: ({ id }: CompanyRow) => id,
  snapshots,
  inUse,
  async remove(context, { id, label }) {
    await context.db
      .updateTable('rooms')
      .set({ companyId: null })
      .where('companyId', '=', id)
      .execute();
    await context.db.deleteFrom('companies').where('id', '=', id).execute();
    context.log({ subject: 'company', subjectId: id, note: label });
  },
  async restore(context, { id, label }, { columns, roomIds }) {
    const { db, log } = context;
    const [clash] = await clashesWith(db, {
      id,
      name: columns.name,
      creditCode: columns.creditCode ?? undefined,
    });
    if (clash) return `原来的${clash.message}`;
    await revise(db, 'companies', id, columns);
    log({ subject: 'company', subjectId: id, action: '撤销导入，恢复原值', note: label });
    const allocated = await db
      .selectFrom('rooms')
      .selectAll()
      .where('companyId', '=', id)
      .execute();
    return setAllocation(
      context,
      id,
      '收回房间',
      allocated.filter((room) => !roomIds.includes(room.id)),
      { undated: true },
    );
  },
});
