import {
  billFamilies,
  billStateOf,
  isSettledBillState,
  parkDate,
  toFen,
  type BillFamily,
  type CalendarDate,
} from '@biopark/domain';
import type { WorkContext } from '../backend/context.ts';
import { inBatches } from '../db/queries.ts';
import { companyFinder } from '../imports/companyFinder.ts';
import { keepFormerValues } from '../imports/overwrittenBills.ts';
import { defineImport, type StoredRecord } from '../imports/runImport.ts';
import { billCells, billColumns, templateColumns, type BillValues } from './billColumns.ts';
import { liveBills } from './billQueries.ts';
import { identityLabelOf, identityOf } from './billRows.ts';
import { refuseForeignContracts } from './contractOwners.ts';
import { createPaidBills, regionFinder, type NewBill } from './createBills.ts';
import { recordPayments } from './ledger.ts';
import { meterRemarks } from './meterChecks.ts';
import { revised, saveRevision } from './reviseBill.ts';
import type { BillRow } from './tables.ts';

/** The family decides the columns, so their types are known only as a whole. */
const asValues = (values: object) => values as BillValues;

function factsOf(family: BillFamily, values: BillValues): NewBill {
  const { companyName: company, period, useTime } = values;
  const day = useTime?.slice(0, 10) ?? '';
  return {
    family,
    companyId: company.id,
    companyName: company.name,
    item: values[billFamilies[family].itemKey] ?? '',
    periodStart: period?.start ?? day,
    periodEnd: period?.end ?? day,
    cost: toFen(values.cost),
    useTime,
    payDate: values.payDate,
    region: values.region,
    usage: values.usage,
    extraService: values.extraService,
    billNo: values.billNo,
    contractNo: values.contractNo,
    billTypeName: values.billTypeName,
    previousReading: values.previousReading,
    currentReading: values.currentReading,
    multiplier: values.multiplier,
    unitPrice: values.unitPrice,
  };
}

/** A rent row gives both a state and an amount received, and neither may be guessed from the other. */
function paymentFaults({ state, cost, payedAmount }: BillValues) {
  const column = '已收金额';
  if (payedAmount === undefined)
    return state === '部分结清' || state === '待退款'
      ? [{ column, message: `状态为${state}时须填写已收金额` }]
      : [];
  const implied = billStateOf('rent', toFen(cost), toFen(payedAmount));
  return state && state !== implied && toFen(cost) > 0
    ? [{ column, message: `按已收金额应为${implied}，与所填的${state}不符` }]
    : [];
}

/** Dated on the due day, unless that is still to come. */
function paymentFor({ state, cost, payedAmount, payDate }: BillValues, today: CalendarDate) {
  const amount = payedAmount ?? (state && isSettledBillState(state) ? cost : '0');
  return { amount: toFen(amount), paidOn: payDate && payDate < today ? payDate : null };
}

async function importBills(
  context: WorkContext,
  family: BillFamily,
  rows: BillValues[],
  importId: string,
  onStored: (count: number) => void,
): Promise<void> {
  const today = parkDate(context.now);
  let stored = 0;
  const regionOf = await regionFinder(context.db);
  // Last row first: lists show the newest id on top, and so keep the sheet's order.
  for (const batch of inBatches([...rows].reverse())) {
    const entries = batch.map((values) => {
      const bill = factsOf(family, values);
      bill.importId = importId;
      bill.region ??= regionOf(bill.item);
      const { amount, paidOn } = paymentFor(values, today);
      return { bill, amount, paidOn };
    });
    await refuseForeignContracts(context.db, await createPaidBills(context, entries));
    onStored((stored += batch.length));
  }
}

async function overwriteBill(
  context: WorkContext,
  stored: BillRow,
  values: BillValues,
): Promise<void> {
  const facts = factsOf(stored.family, values);
  const row = revised(stored, { ...facts, item: facts.item || stored.item });
  await refuseForeignContracts(context.db, [row]);
  await saveRevision(context, stored, row, {
    action: '导入覆盖账单',
    reason: '按重新导入的表格更正',
  });
  const payment = paymentFor(values, parkDate(context.now));
  await recordPayments(context, 'import', [{ billId: stored.id, ...payment }]);
}

/** The columns in which a row can differ from the bill that it is the same as. */
function comparedKeys(family: BillFamily): string[] {
  const identifying =
    family === 'rent'
      ? ['billNo']
      : ['companyName', billFamilies[family].itemKey, 'period', 'useTime'];
  return Object.keys(templateColumns(family)).filter((key) => !identifying.includes(key));
}

function asStored(row: BillRow, keys: string[]): StoredRecord<BillRow> {
  const cells = billCells(row, row.periodStart);
  // A bill of 0 is paid whatever the sheet says, so its state is not compared.
  const compared = keys.filter((key) => key !== 'state' || row.cost > 0);
  return {
    record: row,
    cells: Object.fromEntries(compared.map((key) => [key, cells[key] ?? null])),
    protection: row.paid > 0 || row.refunded > 0 ? '账单已有收款，不会被覆盖' : undefined,
  };
}

export const billImport = (family: BillFamily) =>
  defineImport({
    kind: family,
    title: `${billFamilies[family].label}账单`,
    columns: async ({ db }) => billColumns(family, await companyFinder(db)),
    amountKey: 'cost',
    identity: (values) => identityOf(factsOf(family, asValues(values))),
    check: (values) => paymentFaults(asValues(values)),
    advise: ({ db }, rows) =>
      meterRemarks(
        db,
        family,
        rows.map((values) => factsOf(family, asValues(values))),
      ),
    identityLabel: identityLabelOf(family),
    async stored({ db }, identities) {
      const keys = comparedKeys(family);
      const rows = await liveBills(db, family)
        .selectAll()
        .where('identityKey', 'in', identities)
        .execute();
      return new Map(rows.map((row) => [row.identityKey, asStored(row, keys)]));
    },
    create: (context, rows, ...rest) => importBills(context, family, rows.map(asValues), ...rest),
    overwrite: (context, stored, values) => overwriteBill(context, stored, asValues(values)),
    keepForUndo: ({ db }, former, importId) => keepFormerValues(db, importId, former),
  });
