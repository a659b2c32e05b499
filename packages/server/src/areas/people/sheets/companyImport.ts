import { csvSheetRule, matchKey, parkDate } from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { revise } from '../../../platform/db/rows.ts';
import { placedRooms } from '../../../platform/directory/placedRooms.ts';
import type { NamedRoom } from '../../../platform/directory/roomFinder.ts';
import { textCell } from '../../../platform/imports/cellTypes.ts';
import type { RowRemark, StoredRecord } from '../../../platform/imports/importDefinition.ts';
import { defineImport } from '../../../platform/imports/runImport.ts';
import { createCompany } from '../companies/companies.ts';
import { allocateRooms } from '../companies/rooms.ts';
import type { CompanyRow } from '../companies/tables.ts';
import { companyColumns, roomLabel, type CompanyValues } from './companyColumns.ts';
import { companyUndo } from './companyUndo.ts';

type Due = { values: CompanyValues; name: string; record?: CompanyRow };

/** A stored text as a sheet's reader would tidy it, so that an export imports unchanged. */
const asRead = (text: string | null) => text && (textCell(Infinity).read(text, 0).value ?? text);

async function stored({ db, now }: WorkContext, nameKeys: string[]) {
  const companies = await db
    .selectFrom('companies')
    .selectAll()
    .where('nameKey', 'in', nameKeys)
    .execute();
  if (companies.length === 0) return new Map<string, StoredRecord<CompanyRow>>();
  const ids = companies.map(({ id }) => id);
  const rooms = await placedRooms(db, parkDate(now))
    .select(['building', 'number', 'holderId', 'companyId'])
    .where((eb) => eb('holderId', 'in', ids).or('companyId', 'in', ids))
    .orderBy('building')
    .orderBy('number')
    .execute();

  return new Map(
    companies.map((record): [string, StoredRecord<CompanyRow>] => {
      const held = rooms
        .filter(({ holderId, companyId }) => [holderId, companyId].includes(record.id))
        .map(roomLabel);
      return [
        record.nameKey,
        {
          record,
          cells: {
            creditCode: record.creditCode,
            contactName: asRead(record.contactName),
            contactTel: record.contactTel,
            rooms: held.join('、') || null,
            legalRepresentative: asRead(record.legalRepresentative),
            registerAddr: asRead(record.registerAddr),
          },
          // A sheet gives rooms and takes none back, since leases give rooms too.
          covers: (key, text) =>
            key === 'rooms' && text.split('、').every((room) => held.includes(room)),
        },
      ];
    }),
  );
}

/** A credit code and a room each belong to one company, whether that is stored or on an earlier row. */
async function clashes({ db, now }: WorkContext, rows: Due[]): Promise<RowRemark[][]> {
  const companies = await db.selectFrom('companies').select(['id', 'name', 'creditCode']).execute();
  const rooms = await placedRooms(db, parkDate(now))
    .select(['id', 'holderId', 'nextHolderId'])
    .execute();
  const owners = new Map(companies.map(({ id, name }) => [id, { id, who: `“${name}”` }]));
  const claims = new Map<string | null, { id?: string; who: string } | undefined>([
    ...companies.map(({ id, creditCode }) => [creditCode, owners.get(id)] as const),
    ...rooms.map(
      ({ id, holderId, nextHolderId }) => [id, owners.get(holderId ?? nextHolderId ?? '')] as const,
    ),
  ]);

  return rows.map(({ values: { creditCode, rooms: wanted = [] }, name, record }) => {
    const faults: RowRemark[] = [];
    function claim(key: string, column: string, say: (who: string) => string) {
      const owner = claims.get(key);
      if (!owner) claims.set(key, { who: `${name}的企业` });
      else if (!record || owner.id !== record.id) faults.push({ column, message: say(owner.who) });
    }
    if (creditCode)
      claim(
        creditCode,
        '统一社会信用代码',
        (who) => `已被${who}登记；如企业已更名，请先在企业名册中改名`,
      );
    if (record && !record.settled && wanted.length > 0)
      faults.push({
        column: '房间',
        message: record.movedOutOn
          ? '该企业已迁出，请先办理迁回'
          : '园外企业不能分配房间，请先办理入驻',
      });
    else
      for (const room of wanted)
        claim(room.id, '房间', (who) => `${roomLabel(room)} 已由${who}使用或签约`);
    return faults;
  });
}

async function advise({ db }: WorkContext, rows: CompanyValues[]): Promise<RowRemark[][]> {
  const away = await db
    .selectFrom('companies')
    .select(['nameKey', 'movedOutOn'])
    .where('settled', '=', 0)
    .where(
      'nameKey',
      'in',
      rows.map(({ name }) => matchKey(name)),
    )
    .execute();
  return rows.map(({ name }) =>
    away
      .filter(({ nameKey }) => nameKey === matchKey(name))
      .map(({ movedOutOn }) => ({
        column: '企业名称',
        message: movedOutOn
          ? '该企业已迁出，导入不会办理迁回'
          : '该企业登记为园外企业，导入不会办理入驻',
      })),
  );
}

/** Adds to the rooms that the company has. */
async function giveRooms(context: WorkContext, companyId: string, wanted: NamedRoom[] = []) {
  if (wanted.length === 0) return;
  const allocated = await context.db
    .selectFrom('rooms')
    .select('id')
    .where('companyId', '=', companyId)
    .execute();
  await allocateRooms(
    context,
    companyId,
    [...allocated, ...wanted].map(({ id }) => id),
    { undated: true },
  );
}

export const companyImport = defineImport({
  kind: 'company',
  title: '企业',
  uploadRule: csvSheetRule(),
  columns: companyColumns,
  identity: ({ name }) => matchKey(name),
  identityLabel: '企业名称',
  stored,
  clashes,
  advise,
  async create(context, rows) {
    const { db, now, log } = context;
    // Last row first: the register shows the newest id on top, and so keeps the sheet's order.
    for (const { rooms, ...columns } of [...rows].reverse()) {
      const id = await createCompany(db, now, { ...columns, settled: 1 });
      log({ subject: 'company', subjectId: id, note: columns.name });
      await giveRooms(context, id, rooms);
    }
  },
  async overwrite(context, { id }: CompanyRow, { name, rooms, ...columns }) {
    await revise(context.db, 'companies', id, columns);
    context.log({ subject: 'company', subjectId: id, action: '导入覆盖企业资料', note: name });
    await giveRooms(context, id, rooms);
  },
  undo: companyUndo,
});
