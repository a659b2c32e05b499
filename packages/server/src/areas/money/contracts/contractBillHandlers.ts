import {
  BILL_PERIOD_KEYS,
  contractBillCalls,
  MAX_BATCH_SIZE,
  parkDate,
  type ContractBillChoice,
  type ContractBillGroup,
} from '@biopark/domain/internal';
import {
  contractBillExportSchema,
  contractBillPushSchema,
  contractBillQuerySchema,
  contractFiltersSchema,
  contractNoSchema,
  idSchema,
  idsSchema,
  noticeZipSchema,
} from '@biopark/domain/internal/schemas';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { found, Refusal } from '../../../platform/backend/refusal.ts';
import { exportFile } from '../../../platform/imports/sheetFiles.ts';
import { billCells, billColumns, billSums } from '../billing/billColumns.ts';
import { billsMatching, eachBill, liveBills, visibleBills } from '../billing/billQueries.ts';
import { deleteBills } from '../billing/deleteBills.ts';
import { showBills } from '../billing/showBills.ts';
import {
  chosenBills,
  contractBillGroups,
  contractNosMatching,
  presentNames,
} from './contractBillQueries.ts';
import {
  noticeFile,
  noticeFor,
  noticeWarnings,
  noticeZip,
  recordIssue,
  type BillNotice,
} from './notices.ts';
import { pushContracts } from './pushContracts.ts';
import { billsOfContract } from './rentBills.ts';

const access = 'contracts.manage';
const MAX_NOTICES = 200;

function within<Row>(rows: Row[], most: number, verb: string): Row[] {
  if (rows.length === 0) throw new Refusal('invalid', `所选合同没有可${verb}的账单`);
  if (rows.length > most)
    throw new Refusal('invalid', `一次最多${verb} ${most} 张账单，请分批${verb}`);
  return rows;
}

async function chosenNotices(context: Pick<WorkContext, 'db' | 'now'>, choice: ContractBillChoice) {
  const bills = await chosenBills(context, choice).execute();
  const notices: BillNotice[] = [];
  for (const bill of within(bills, MAX_NOTICES, '导出'))
    notices.push(await noticeFor(context, bill));
  const ids = bills.map(({ id }) => id);
  return { notices, warnings: await noticeWarnings({ ...context, onlyCompany: null }, ids) };
}

export const contractBillHandlers = [
  handle(contractBillCalls.list, {
    title: '合同账单列表',
    sorts: [
      'contractNo',
      'tenantName',
      'accountNo',
      { status: ({ auditStatusKey }) => auditStatusKey },
      Object.fromEntries(
        BILL_PERIOD_KEYS.map((key) => [
          key,
          (row: ContractBillGroup) => row.periods[key].outstanding,
        ]),
      ),
    ],
    access,
    input: contractBillQuerySchema,
    run: contractBillGroups,
  }),

  handle(contractBillCalls.bills, {
    title: '合同账单明细',
    access,
    input: contractNoSchema,
    async run(context, { contractNo }) {
      const ofContract = billsOfContract(context.db, contractNo);
      const rows = await ofContract.selectAll().orderBy('periodStart').orderBy('id').execute();
      const issued = await context.db
        .selectFrom('issuedNotices')
        .select(['billId', 'accountNo'])
        .where('billId', 'in', ofContract.select('id'))
        .orderBy('issuedAt')
        .orderBy('accountNo')
        .execute();
      const accounts = new Map(issued.map(({ billId, accountNo }) => [billId, accountNo]));
      const named = await presentNames(context.db);
      return (await showBills(context, rows.map(named))).map((bill) => ({
        ...bill,
        noticeAccountNo: accounts.get(bill.id) ?? null,
      }));
    },
  }),

  handle(contractBillCalls.push, {
    title: '推送合同账单',
    access,
    input: contractBillPushSchema,
    async run(context, choice) {
      const bills = within(await chosenBills(context, choice).execute(), MAX_BATCH_SIZE, '推送');
      return pushContracts(context, choice, bills);
    },
  }),

  handle(contractBillCalls.delete, {
    title: '删除合同账单',
    access,
    input: idsSchema('删除'),
    async run(context, { ids }) {
      const bills = await liveBills(context.db, 'rent')
        .select('id')
        .where('contractNo', 'in', ids)
        .where('paid', '=', 0)
        .execute();
      return deleteBills(
        context,
        'rent',
        within(bills, MAX_BATCH_SIZE, '删除').map(({ id }) => id),
      );
    },
  }),

  handle(contractBillCalls.export, {
    title: '导出合同账单',
    sortedLike: contractBillCalls.list,
    access,
    input: contractFiltersSchema,
    async run(context, filters) {
      const named = await presentNames(context.db);
      const { startM, endM } = filters;
      const bills = billsMatching(context, 'rent', { startM, endM });
      return exportFile(context, {
        title: '合同账单',
        columns: billColumns('rent'),
        records: eachBill(bills.where('contractNo', 'in', contractNosMatching(context, filters))),
        rowOf: ({ contractNo }) => contractNo,
        toCells: (row) => billCells(named(row), parkDate(context.now)),
        totalled: billSums('rent'),
      });
    },
  }),

  handle(contractBillCalls.exportCheck, {
    title: '检查缴费通知单',
    access,
    input: contractBillExportSchema,
    async run(context, choice) {
      const { notices, warnings } = await chosenNotices(context, choice);
      return { count: notices.length, warnings };
    },
  }),

  handle(contractBillCalls.noticeCheck, {
    title: '检查通知单用字',
    access: 'bills.view',
    input: idsSchema('检查'),
    run: async (context, { ids }) => ({ warnings: await noticeWarnings(context, ids) }),
  }),

  handle(contractBillCalls.zip, {
    title: '打包缴费通知单',
    access,
    input: noticeZipSchema,
    async prepare({ services, read }, { contractNos, billPeriod: periodKeys }) {
      const batch = await read((db) =>
        chosenNotices({ db, now: services.now() }, { contractNos, periodKeys }),
      );
      return { notices: batch.notices, zip: await noticeZip(services, batch) };
    },
    async run(context, _choice, { notices, zip }) {
      await recordIssue(context, notices);
      return zip;
    },
  }),

  handle(contractBillCalls.noticePdf, {
    title: '出具缴费通知单',
    access: 'bills.view',
    afterMoveOut: true,
    input: idSchema,
    async run(context, { id }) {
      const bill = await visibleBills(context)
        .selectAll()
        .where('family', '=', 'rent')
        .where('id', '=', id)
        .executeTakeFirst();
      const issued = await noticeFor(context, found(bill, '账单'));
      await recordIssue(context, [issued]);
      return noticeFile(context.services, issued.notice);
    },
  }),
];
