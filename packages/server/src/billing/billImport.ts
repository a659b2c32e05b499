import { billFamilies, matchKey, toFen, type BillFamily } from '@biopark/domain';
import type { WorkContext } from '../backend/context.ts';
import { companyFinder } from '../imports/companyFinder.ts';
import { newId } from '../db/ids.ts';
import { inBatches, insertAll } from '../db/queries.ts';
import type { ValuesOf } from '../imports/columns.ts';
import { defineImport, type StoredRecord } from '../imports/runImport.ts';
import { billColumns } from './billColumns.ts';
import { liveBills } from './billQueries.ts';
import { describeBill, identityOf, toBill } from './billRows.ts';
import { recordPayments } from './ledger.ts';
import type { BillRow } from './tables.ts';

type Values = ValuesOf<ReturnType<typeof billColumns>>;

const identityFields = ({ companyName, roomNum, period }: Values) => ({
  companyId: companyName.id,
  item: roomNum,
  periodStart: period.start,
  periodEnd: period.end,
});

const paymentFor = (billId: string, { state, cost, payDate }: Values) =>
  state === '已支付' ? [{ billId, amount: toFen(cost), paidOn: payDate }] : [];

async function createBills(
  context: WorkContext,
  family: BillFamily,
  rows: Values[],
  importId: string,
): Promise<void> {
  const { db, now } = context;
  const rooms = await db.selectFrom('rooms').select(['number', 'region']).execute();
  const regionOf = new Map(rooms.map((room) => [matchKey(room.number), room.region]));
  const shared = { family, paid: 0, version: 1, importId, createdAt: now.toISOString() };

  // Last row first: lists show the newest id on top, and so keep the sheet's order.
  for (const batch of inBatches(rows.toReversed())) {
    const bills = batch.map((values) => ({ id: newId(now), values }));
    await insertAll(
      db,
      'bills',
      bills.map(({ id, values }) => ({
        ...shared,
        ...identityFields(values),
        id,
        identityKey: identityOf(identityFields(values)),
        companyName: values.companyName.name,
        region: values.region ?? regionOf.get(matchKey(values.roomNum)),
        usage: values.usage,
        cost: toFen(values.cost),
        payDate: values.payDate,
      })),
    );
    await recordPayments(
      context,
      'import',
      bills.flatMap(({ id, values }) => paymentFor(id, values)),
    );
  }
}

async function overwriteBill(context: WorkContext, stored: BillRow, values: Values): Promise<void> {
  const { region, usage, payDate, cost } = values;
  await context.db
    .updateTable('bills')
    .set({ region, usage, payDate, cost: toFen(cost), version: stored.version + 1 })
    .where('id', '=', stored.id)
    .execute();
  await recordPayments(context, 'import', paymentFor(stored.id, values));
  context.log({
    subject: 'bill',
    subjectId: stored.id,
    action: '导入覆盖账单',
    note: `原账单：${describeBill(stored)}`,
  });
}

function asStored(row: BillRow): StoredRecord<BillRow> {
  const { usage, cost, payDate, state, region } = toBill(row);
  return {
    record: row,
    // A bill of 0 is paid whatever the sheet says, so its state is not compared.
    cells: { usage, cost, payDate, region, ...(row.cost > 0 && { state }) },
    protection: row.paid > 0 ? '账单已有收款，不会被覆盖' : undefined,
  };
}

export const billImport = (family: BillFamily) =>
  defineImport({
    kind: family,
    title: `${billFamilies[family].label}账单`,
    columns: async ({ db }) => billColumns(family, await companyFinder(db)),
    amountKey: 'cost',
    identity: (values) => identityOf(identityFields(values)),
    identityLabel: '企业、房间号和账期',
    async stored({ db }, identities) {
      const rows = await liveBills(db, family)
        .selectAll()
        .where('identityKey', 'in', identities)
        .execute();
      return new Map(rows.map((row) => [row.identityKey, asStored(row)]));
    },
    create: (context, rows, importId) => createBills(context, family, rows, importId),
    overwrite: overwriteBill,
  });
