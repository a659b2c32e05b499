import {
  BILL_PERIOD_KEYS,
  billFamilies,
  billItemOf,
  billPeriodKeyLabels,
  billPushStateLabels,
  billStatesOf,
  billSubjectOf,
  formatInstant,
  groupDigits,
  type Bill,
  type BillFamily,
  type BillItemKey,
  type BillQuery,
} from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { optionsOf } from '../../../foundation/inputs/Select.tsx';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { NARROW } from '../../../foundation/theme/mixins.ts';
import { Said } from '../../../foundation/theme/Said.tsx';
import { useWording, Worded } from '../../../foundation/theme/wording.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import { foldable } from '../../../patterns/list/foldable.tsx';
import type { Column } from '../../../patterns/list/listTypes.ts';
import type { BillColumnId, BillFilterName } from './billRow.ts';
import { Aside, billCost, BillRemainder, BillStateTag } from './BillStateTag.tsx';

type BillColumn = Column<Bill> & { id: BillColumnId };
type BillFilter = FilterField<BillQuery> & { name: BillFilterName };

const text = (
  id: 'period' | 'billNo' | 'contractNo' | 'billTypeName' | 'extraService',
  header: string,
): BillColumn => ({
  id,
  header,
  cell: (bill) => bill[id],
});

const amount = (id: 'payedAmount' | 'refundedAmount', label: string): BillColumn => ({
  id,
  header: `${label}（元）`,
  kind: 'number',
  cell: (bill) => groupDigits(bill[id]),
});

const cost = (label: string): BillColumn => ({
  id: 'cost',
  header: `${label}（元）`,
  kind: 'number',
  cell: billCost,
});

const uncollected: BillColumn = {
  id: 'remainingAmount',
  header: '未收（元）',
  kind: 'number',
  cell: (bill) =>
    bill.remainingAmount.startsWith('-') ? (
      <>
        0.00
        <BillRemainder bill={bill} />
      </>
    ) : (
      groupDigits(bill.remainingAmount)
    ),
};

const company: BillColumn = {
  id: 'companyName',
  header: '企业名称',
  kind: 'prose',
  cell: (bill) => bill.companyName,
};

const timeOfUse: BillColumn = {
  id: 'useTime',
  header: '使用时间',
  cell: (bill) => foldable(bill.useTime),
};

/** On two lines where the table is crowded. */
const foldedPeriod = ({ period }: Bill) =>
  period && (
    <span style={{ whiteSpace: 'normal' }}>
      {period.replace(/-.*/, '-')}
      <wbr />
      {period.replace(/^[^-]*-?/, '')}
    </span>
  );

const Clipped = styled.span`
  display: block;
  max-width: 6em;
  overflow: hidden;
  text-overflow: ellipsis;

  ${NARROW} {
    max-width: none;
  }

  @media print {
    max-width: none;
  }
`;

/** A lease of many rooms names them all, which the crowded table has no room for. */
const briefCarrier = ({ carrier }: Bill) => carrier && <Clipped title={carrier}>{carrier}</Clipped>;

const overdue = ({ overdueDays }: Bill) =>
  overdueDays > 0 && (
    <Aside data-tone="danger">
      <Said text="逾期 {days} 天" days={overdueDays} />
    </Aside>
  );

const dueDate: BillColumn = {
  id: 'payDate',
  header: '缴费日期',
  cell: (bill) =>
    bill.payDate && (
      <>
        {bill.payDate}
        {overdue(bill)}
      </>
    ),
};

const state: BillColumn = {
  id: 'state',
  header: '缴费状态',
  cell: (bill) => (
    <>
      <BillStateTag state={bill.state} />
      {bill.family !== 'rent' && <BillRemainder bill={bill} />}
    </>
  ),
};

function Notified({ at, label }: { at: string; label: string }) {
  const say = useWording();
  return <span title={say('最近通知：{time}', { time: formatInstant(at) })}>{say(label)}</span>;
}

const pushState: BillColumn = {
  id: 'pushState',
  header: '推送状态',
  cell: ({ pushState: reached, notifiedAt }) =>
    notifiedAt ? (
      <Notified at={notifiedAt} label={billPushStateLabels[reached]} />
    ) : (
      <Muted>
        <Worded>{billPushStateLabels[reached]}</Worded>
      </Muted>
    ),
};

export function billColumns(family: BillFamily): BillColumn[] {
  const { itemKey, itemLabel, usageUnit } = billFamilies[family];
  const item: BillColumn = { id: itemKey, header: itemLabel, cell: billItemOf };
  const period = text('period', '账期');
  if (family === 'rent')
    return [
      company,
      { ...period, cell: foldedPeriod },
      cost('应收'),
      amount('payedAmount', '已收'),
      { ...amount('refundedAmount', '已退'), under: 'payedAmount' },
      uncollected,
      state,
      { ...dueDate, cell: (bill) => bill.payDate },
      { id: 'overdueDays', header: '逾期天数', under: 'payDate', cell: overdue },
      pushState,
      text('billTypeName', '账单类型'),
      { ...item, under: 'billTypeName', cell: briefCarrier },
      text('contractNo', '合同编号'),
      { ...text('billNo', '账单编号'), under: 'contractNo' },
    ];

  const usage: BillColumn = {
    id: 'usage',
    header: `用量（${usageUnit}）`,
    kind: 'number',
    cell: (bill) => bill.usage && groupDigits(bill.usage),
  };
  return [
    company,
    item,
    ...(family === 'meetingRoom' ? [timeOfUse, text('extraService', '附加服务')] : [period]),
    ...(usageUnit ? [usage] : []),
    cost('费用'),
    dueDate,
    state,
    pushState,
  ];
}

const labelled = (labels: Record<string, string>) =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

const ownFilters: Partial<Record<BillFamily, BillFilter[]>> = {
  meetingRoom: [{ kind: 'date', name: 'day', label: '使用日期', allowFuture: true }],

  rent: [
    {
      kind: 'select',
      name: 'periodKey',
      label: '账单期次',
      options: BILL_PERIOD_KEYS.map((key) => ({
        value: String(key),
        label: billPeriodKeyLabels[key],
      })),
    },
    { kind: 'text', name: 'contractNo', label: '合同编号' },
  ],
};

const itemFilters: Record<BillItemKey, string> = {
  roomNum: '房间',
  carrier: '场地',
  roomName: '会议室',
  leaseDeviceName: '设备',
};

export const billFilters = (family: BillFamily, regions: readonly string[]): BillFilter[] => [
  { kind: 'text', name: 'companyName', label: '企业名称', clears: 'companyId' },
  { kind: 'select', name: 'state', label: '缴费状态', options: optionsOf(billStatesOf(family)) },
  {
    kind: 'monthRange',
    name: 'startM',
    endName: 'endM',
    label: '账期',
  },
  { kind: 'text', name: 'item', label: itemFilters[billFamilies[family].itemKey] },
  ...(billFamilies[family].hasRegion && regions.length > 0
    ? [{ kind: 'select', name: 'region', label: '区域', options: optionsOf(regions) } as const]
    : []),
  ...(ownFilters[family] ?? []),
  { kind: 'select', name: 'pushState', label: '推送状态', options: labelled(billPushStateLabels) },
];

export const billLabel = (bill: Bill): string => `${bill.companyName} ${billSubjectOf(bill)}`;
