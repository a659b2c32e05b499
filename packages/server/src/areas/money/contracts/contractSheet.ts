import {
  contractNoProblem,
  formatPeriod,
  fromFen,
  leaseTermProblem,
  MAX_CONTRACT_NO_LENGTH,
  MAX_PREMISES_LENGTH,
  MAX_ROOM_TEXT_LENGTH,
  RENT_CYCLES,
  rentCycleLabels,
  toFen,
  toHalfWidth,
  type Reading,
} from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { insertAll } from '../../../platform/db/queries.ts';
import { revise } from '../../../platform/db/rows.ts';
import {
  choiceCell,
  companyCell,
  dateCell,
  periodCell,
  quantityCell,
  textCell,
} from '../../../platform/imports/cellTypes.ts';
import { optional, required, type ValuesOf } from '../../../platform/imports/columns.ts';
import { companyFinder } from '../../../platform/imports/companyFinder.ts';
import { refined } from '../../../platform/imports/refined.ts';
import { defineImport } from '../../../platform/imports/runImport.ts';
import {
  allContracts,
  contractKey,
  contractKeyOf,
  type StoredContract,
} from './contractQueries.ts';
import { contractUndo } from './contractUndo.ts';
import { linkRooms } from './leaseRooms.ts';
import { AWAITING_REVIEW, newContractColumns, reportPayeeChange } from './saveContract.ts';
import { sheetClashes, sheetRoomWarnings, withRooms } from './sheetRooms.ts';
import { sheetAmount, termColumns, termFaults, termWarnings } from './sheetTerms.ts';

const unless = <Value>(problem: string | undefined, value: Value): Reading<Value> =>
  problem ? { problem } : { value };

const contractNoCell = refined(
  { ...textCell(MAX_CONTRACT_NO_LENGTH), width: 20 },
  (text) => unless(contractNoProblem(toHalfWidth(text)), toHalfWidth(text)),
  String,
);

const termCell = refined(
  { ...periodCell, hint: '如 2026.01.01-2028.12.31；也可分为“开始日期”“结束日期”两列' },
  (term) => unless(leaseTermProblem(term), term),
  formatPeriod,
);

const cycleCell = refined(
  choiceCell<string>({
    月付: ['月', '按月', '每月', '月度', '月缴', '1', '1个月', '一个月'],
    季付: ['季', '按季', '每季度', '季度', '季度付', '季缴', '3', '3个月', '三个月'],
    半年付: ['半年', '每半年', '半年度', '半年缴', '6', '6个月', '六个月'],
    年付: ['年', '按年', '每年', '年度', '年缴', '12', '12个月', '一年'],
  }),
  (label) => ({ value: RENT_CYCLES.find((cycle) => rentCycleLabels[cycle] === label) ?? 1 }),
  (cycle) => rentCycleLabels[cycle],
);

const areaCell = {
  ...quantityCell('平方米', 2),
  units: { 平方米: 0, 平米: 0, 平方: 0, 平: 0, m2: 0 },
};

export async function contractColumns({ db }: WorkContext) {
  const payees = await db.selectFrom('payeeAccounts').select(['id', 'accountNo']).execute();
  const payeeCell = refined(
    { ...textCell(60), width: 26, hint: '已在“收款账户”中登记的银行账号' },
    (text): Reading<(typeof payees)[number]> => {
      const value = payees.find(({ accountNo }) => accountNo === text.replace(/[\s-]/g, ''));
      return value ? { value } : { problem: '不是已登记的收款账户' };
    },
    (payee) => payee.accountNo,
  );
  const premises = textCell(MAX_PREMISES_LENGTH);
  return {
    contractNo: required('合同编号', contractNoCell, ['合同号', '合同编码']),
    tenantName: required('企业名称', companyCell(await companyFinder(db)), [
      '租户名称',
      '租户',
      '承租方',
      '承租人',
      '客户名称',
      '公司名称',
      '乙方',
    ]),
    term: required('合同期限', termCell, ['租期', '租赁期限', '起止日期', '合同起止日期']),
    portfolioName: optional('项目名称', premises, ['项目']),
    buildingName: optional('楼宇', premises, ['楼宇名称', '楼栋']),
    roomNumber: required(
      '房间号',
      {
        ...textCell(MAX_ROOM_TEXT_LENGTH),
        hint: '如 101 或 1栋101；多个房间用“、”隔开。未登记的场地按文字保存',
      },
      ['房号', '房间'],
    ),
    areaSize: optional('面积', areaCell, ['租赁面积', '建筑面积']),
    ...termColumns,
    cycleMonths: required('付款周期', cycleCell, ['付款方式', '缴费周期', '支付周期']),
    signDate: optional('签订日期', dateCell, ['签约日期', '签订时间', '签约时间']),
    billFrom: optional('出账起始日', { ...dateCell, hint: '在此之前结束的账期不生成账单' }),
    accountNo: optional('收款账号', payeeCell, ['收款账户']),
  };
}

export const contractCells = (row: StoredContract) => {
  const { tenantName, portfolioName, buildingName, roomNumber, areaSize, signDate, billFrom } = row;
  return {
    contractNo: row.contractNo,
    tenantName,
    term: formatPeriod({ start: row.startDate, end: row.endDate }),
    portfolioName,
    buildingName,
    roomNumber,
    areaSize,
    contractAmount: fromFen(row.amount),
    unitPrice: row.unitPrice,
    freeMonths: row.freeMonths === null ? null : `${row.freeMonths}`,
    yearlyRise: row.yearlyRise,
    deposit: row.deposit === null ? null : fromFen(row.deposit),
    cycleMonths: rentCycleLabels[row.cycleMonths],
    signDate,
    billFrom,
    accountNo: row.accountNo,
  };
};

type Values = ValuesOf<Awaited<ReturnType<typeof contractColumns>>>;

function columnsFrom(values: Values, stored?: StoredContract) {
  const { tenantName, term, contractAmount: _amount, deposit, accountNo, ...plain } = values;
  return {
    ...plain,
    companyId: tenantName.id,
    startDate: term.start,
    endDate: term.end,
    amount: sheetAmount(values, stored),
    deposit: deposit === undefined ? undefined : toFen(deposit),
    payeeId: accountNo?.id,
  };
}

export const contractImport = defineImport({
  kind: 'contract',
  title: '合同',
  columns: contractColumns,
  amountKey: 'contractAmount',
  identity: ({ contractNo }) => contractKeyOf(contractNo),
  identityLabel: '合同编号',
  undo: contractUndo,
  async stored(context, identities) {
    const rows = await allContracts(context).where(contractKey, 'in', identities).execute();
    return new Map(
      rows.map((record) => [
        contractKeyOf(record.contractNo),
        {
          record,
          cells: contractCells(record),
          protection: record.reviewState === 1 ? '合同已通过审核，不会被覆盖' : undefined,
        },
      ]),
    );
  },
  async advise(context, rows) {
    const ofRooms = await sheetRoomWarnings(context, rows);
    return rows.map((row, index) => [...(ofRooms[index] ?? []), ...termWarnings(row)]);
  },
  // The terms are checked here, since a stored contract fills the cells that a row leaves empty.
  async clashes(context, rows) {
    const ofRooms = await sheetClashes(context, rows);
    return rows.map(({ values, record }, index) => [
      ...termFaults(values, record),
      ...(ofRooms[index] ?? []),
    ]);
  },
  async create(context, rows, importId) {
    // Last row first: the list shows the newest id on top, and so keeps the sheet's order.
    const leases = (await withRooms(context, rows)).reverse().map(({ row, rooms, filled }) => ({
      rooms,
      contract: { ...newContractColumns(context), ...columnsFrom(row), ...filled, importId },
    }));
    await insertAll(
      context.db,
      'contracts',
      leases.map(({ contract }) => contract),
    );
    await insertAll(
      context.db,
      'contractRooms',
      leases.flatMap(({ contract, rooms }) =>
        rooms.map(({ id }) => ({ contractId: contract.id, roomId: id })),
      ),
    );
  },
  async overwrite(context, stored: StoredContract, values) {
    const [placed] = await withRooms(context, [values]);
    const columns = columnsFrom(values, stored);
    await linkRooms(context, { ...columns, id: stored.id }, placed?.rooms ?? []);
    await revise(context.db, 'contracts', stored.id, {
      ...columns,
      ...placed?.filled,
      // The area that the rent was worked out from stays, whatever the rooms measure.
      ...((values.unitPrice ?? stored.unitPrice) && {
        areaSize: values.areaSize ?? stored.areaSize,
      }),
      ...AWAITING_REVIEW,
    });
    context.log({
      subject: 'contract',
      subjectId: stored.id,
      action: '导入覆盖合同',
      note: stored.contractNo,
    });
    if (values.accountNo) await reportPayeeChange(context, stored, values.accountNo.accountNo);
  },
});
