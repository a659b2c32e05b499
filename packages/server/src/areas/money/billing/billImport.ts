import {
  billFamilies,
  dateDoubts,
  parkDate,
  toFen,
  type BillFamily,
} from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { inBatches } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { regionsOf, retiredRegionsOf } from '../../../platform/directory/regions.ts';
import { roomReader } from '../../../platform/directory/roomNames.ts';
import type { Columns } from '../../../platform/imports/columns.ts';
import { companyFinder } from '../../../platform/imports/companyFinder.ts';
import {
  defineImport,
  type RowRemark,
  type StoredRecord,
} from '../../../platform/imports/runImport.ts';
import { billUndo } from '../importHistory/undoBills.ts';
import { storeAdjustments } from './adjustments.ts';
import { billCells, billColumns, templateColumns, type BillValues } from './billColumns.ts';
import { billById, liveBills, paidByHand } from './billQueries.ts';
import { identityLabelOf, identityOf } from './billRows.ts';
import { contractFinder, foreignContractProblem } from './contractOwners.ts';
import { createPaidBills, type NewBill } from './createBills.ts';
import { askedBy, paidOf, paidOnOf, paymentFaults, paymentRemarks } from './importedPayments.ts';
import { mendImportedPayment } from './ledger.ts';
import { meterRemarks } from './meterChecks.ts';
import { priceBook } from './priceBook.ts';
import { revised, saveRevision } from './reviseBill.ts';
import { similarBills } from './similarBills.ts';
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
    contractNo: values.contractNo?.contractNo,
    billType: values.billType,
    billTypeName: values.billTypeName,
    previousReading: values.previousReading,
    currentReading: values.currentReading,
    multiplier: values.multiplier,
    unitPrice: values.unitPrice,
  };
}

function faultsOf(family: BillFamily, values: BillValues): RowRemark[] {
  if (askedBy(values) < 0) return [{ column: '调整净额', message: '减免不能超过账单的金额' }];
  if (family !== 'rent') return [];
  const foreign =
    values.contractNo && foreignContractProblem(values.contractNo, values.companyName);
  return [...(foreign ? [{ column: '合同编号', message: foreign }] : []), ...paymentFaults(values)];
}

async function remarksOn({ db, now }: WorkContext, family: BillFamily, rows: BillValues[]) {
  const today = parkDate(now);
  const bills = rows.map((values) => factsOf(family, values));
  const onMeters = await meterRemarks(db, family, bills);
  const onDates = bills.map((bill) => dateDoubts(bill, today));
  const retired = await retiredRegionsOf(db);
  return rows.map((values, index) => [
    ...(values.region && retired.includes(values.region)
      ? [{ column: '区域', message: '该区域已停用' }]
      : []),
    ...(onMeters[index] ?? []),
    ...(onDates[index] ?? []),
    ...paymentRemarks(family, values),
  ]);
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
  const readRoom = await roomReader(context.db);
  // Last row first: lists show the newest id on top, and so keep the sheet's order.
  for (const batch of inBatches([...rows].reverse())) {
    const entries = batch.map((values) => {
      const bill = factsOf(family, values);
      bill.importId = importId;
      bill.region ??= readRoom(bill.item, bill.companyId)?.region;
      return { bill, amount: paidOf(family, values), paidOn: paidOnOf(bill.payDate, today) };
    });
    const bills = await createPaidBills(context, entries);
    await storeAdjustments(
      context,
      bills.flatMap(({ id }, at) => {
        const amount = toFen(batch[at]?.adjustedAmount ?? '0');
        return amount === 0 ? [] : { billId: id, amount, reason: '随账单导入' };
      }),
    );
    onStored((stored += batch.length));
  }
}

async function overwriteBill(
  context: WorkContext,
  stored: BillRow,
  values: BillValues,
): Promise<void> {
  const facts = factsOf(stored.family, values);
  const redated = stored.paid === 0 || facts.payDate !== stored.payDate;
  await mendImportedPayment(context, {
    billId: stored.id,
    amount: paidOf(stored.family, values, stored),
    paidOn: redated ? paidOnOf(facts.payDate, parkDate(context.now)) : null,
  });
  const current = await billById(context.db, stored.id);
  const row = revised(current, { ...facts, item: facts.item || stored.item });
  await saveRevision(context, stored, row, {
    action: '导入覆盖账单',
    reason: '按重新导入的表格更正',
  });
}

/** The columns in which a row can differ from the bill that it is the same as. */
function comparedKeys(family: BillFamily): string[] {
  const identifying =
    family === 'rent'
      ? ['billNo']
      : ['companyName', billFamilies[family].itemKey, 'period', 'useTime'];
  const keys = Object.keys(templateColumns(family)).filter((key) => !identifying.includes(key));
  return [...new Set([...keys, 'payedAmount'])];
}

function isCompared(key: string, { family, cost, paid }: BillRow): boolean {
  // A bill of 0 is paid whatever the sheet says, and outside rent the state says all of a settled one.
  if (key === 'state') return cost > 0;
  return key !== 'payedAmount' || family === 'rent' || paid !== cost;
}

async function storedBills(db: Db, family: BillFamily, identities: string[]) {
  const keys = comparedKeys(family);
  const rows = await liveBills(db, family)
    .selectAll()
    .select([
      sql<string>`(select name from companies where companies.id = bills.company_id)`.as(
        'presentName',
      ),
      sql<number>`case when adjusted <> 0 then 1 when paid + refunded = 0 then 0 when ${paidByHand} then 1 else 0 end`.as(
        'receipted',
      ),
    ])
    .where('identityKey', 'in', identities)
    .execute();
  const findContract = rows.some(({ contractNo }) => contractNo) ? await contractFinder(db) : null;
  return new Map(
    rows.map(({ presentName, receipted, ...row }): [string, StoredRecord<BillRow>] => {
      // A sheet's company and contract are read as they are registered today.
      const contractNo = row.contractNo && (findContract?.(row.contractNo).contractNo ?? null);
      const cells = billCells({ ...row, companyName: presentName, contractNo }, row.periodStart);
      const compared = keys.filter((key) => isCompared(key, row));
      return [
        row.identityKey,
        {
          record: row,
          cells: Object.fromEntries(compared.map((key) => [key, cells[key] ?? null])),
          protection: receipted
            ? `账单已有${row.adjusted ? '调整' : '收款'}，不会被覆盖`
            : undefined,
        },
      ];
    }),
  );
}

export const billImport = (family: BillFamily) =>
  defineImport<Columns, BillRow>({
    kind: family,
    title: `${billFamilies[family].label}账单`,
    columns: async ({ db }) =>
      billColumns(
        family,
        await companyFinder(db),
        await contractFinder(db),
        {
          offered: await regionsOf(db),
          retired: await retiredRegionsOf(db),
        },
        await priceBook(db),
      ),
    amountKey: 'cost',
    identity: (values) => identityOf(factsOf(family, asValues(values))),
    check: (values) => faultsOf(family, asValues(values)),
    advise: (context, rows) => remarksOn(context, family, rows.map(asValues)),
    identityLabel: identityLabelOf(family),
    stored: ({ db }, identities) => storedBills(db, family, identities),
    similar: ({ db }, rows, repeated) =>
      similarBills(
        db,
        family,
        rows.map((values) => factsOf(family, asValues(values))),
        { repeated },
      ),
    create: (context, rows, ...rest) => importBills(context, family, rows.map(asValues), ...rest),
    overwrite: (context, stored, values) => overwriteBill(context, stored, asValues(values)),
    undo: billUndo,
  });
