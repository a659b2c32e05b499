import {
  billFamilies,
  billItemOf,
  billPushStateLabels,
  billTypeLabels,
  formatInstant,
  groupDigits,
  METER_FIELDS,
  meterLabels,
  type Bill,
  type BillAdjustment,
  type BillDetail,
  type LedgerEntry,
} from '@biopark/domain/internal';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Descriptions } from '../../../foundation/primitives/Descriptions.tsx';
import { Figures } from '../../../foundation/primitives/Figures.tsx';
import { Muted, Spread, Stack } from '../../../foundation/primitives/layout.ts';
import { Section } from '../../../foundation/primitives/Section.tsx';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { useWording, Worded, type Say } from '../../../foundation/theme/wording.tsx';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { PlainTable } from '../../../patterns/list/PlainTable.tsx';
import { Timeline } from '../../../patterns/workflow/Timeline.tsx';
import { adjustmentColumns, undoColumn } from './adjustmentParts.tsx';
import { BillStateTag } from './BillStateTag.tsx';
import { PayeeFacts } from './PayeeFacts.tsx';

function factsOf(bill: Bill, say: Say) {
  const { itemLabel, usageUnit } = billFamilies[bill.family];
  const { payDate, overdueDays, notifiedAt } = bill;
  return [
    { label: '企业名称', value: bill.companyName },
    { label: itemLabel, value: billItemOf(bill) },
    { label: '账期', value: bill.period },
    { label: '使用时间', value: bill.useTime },
    { label: '附加服务', value: bill.extraService },
    { label: '用量', value: bill.usage && `${groupDigits(bill.usage)} ${say(usageUnit)}` },
    ...METER_FIELDS.map((field) => ({
      label: field === 'unitPrice' ? '单价（元）' : meterLabels[field],
      value: bill[field] ?? undefined,
    })),
    { label: '账单编号', value: bill.billNo },
    { label: '合同编号', value: bill.contractNo },
    { label: '账单类型', value: bill.billTypeName },
    { label: '费用性质', value: bill.billType && say(billTypeLabels[bill.billType]) },
    {
      label: '缴费日期',
      value:
        overdueDays > 0
          ? say('{date}（逾期 {days} 天）', { date: payDate ?? '', days: overdueDays })
          : payDate,
    },
    {
      label: '最近通知',
      value:
        notifiedAt && `${formatInstant(notifiedAt)}（${say(billPushStateLabels[bill.pushState])}）`,
    },
  ].filter(({ value }) => value);
}

function figuresOf({ cost, adjustedAmount, billType, payedAmount, remainingAmount }: Bill) {
  const overpaid = remainingAmount.startsWith('-');
  const amounts = {
    账单金额: cost,
    ...(adjustedAmount && { [billType === 'deposit' ? '不再收取' : '调整']: adjustedAmount }),
    已缴: payedAmount,
    [overpaid ? '待退' : '待缴']: remainingAmount.replace('-', ''),
  };
  return Object.entries(amounts).map(([label, amount]) => ({
    label,
    value: groupDigits(amount),
    unit: '元',
  }));
}

function kindOf({ amount, byCredit }: LedgerEntry) {
  if (amount.startsWith('-')) return byCredit ? '转入预收款' : '退款';
  return byCredit ? '预收款抵扣' : '收款';
}

const ledgerColumns: Column<LedgerEntry>[] = [
  { id: 'paidOn', header: '日期', cell: (entry) => entry.paidOn },
  {
    id: 'kind',
    header: '类型',
    cell: (entry) => <Worded>{kindOf(entry)}</Worded>,
  },
  {
    id: 'amount',
    header: '金额（元）',
    kind: 'number',
    cell: ({ amount, reversed }) => (reversed ? <s>{groupDigits(amount)}</s> : groupDigits(amount)),
  },
  { id: 'method', header: '方式', cell: (entry) => <Worded>{entry.method}</Worded> },
  {
    id: 'receiptNo',
    header: '单号',
    cell: (entry) => entry.receiptNo ?? (entry.byCredit ? null : <Worded>随账单导入</Worded>),
  },
];

interface BillDetailViewProps {
  detail: BillDetail;
  onReverse: ((entry: LedgerEntry) => void) | undefined;
  onUndo?: ((adjustment: BillAdjustment) => void) | undefined;
}

export function BillDetailView({
  detail: { bill, payee, ledger, adjustments, history },
  onReverse,
  onUndo,
}: BillDetailViewProps) {
  const say = useWording();
  const reversal: Column<LedgerEntry> = {
    id: 'reversal',
    header: onReverse ? '操作' : '状态',
    cell: (entry) =>
      entry.reversed ? (
        <Tag>已冲销</Tag>
      ) : (
        onReverse && (
          <Button variant="link" danger onClick={() => onReverse(entry)}>
            冲销
          </Button>
        )
      ),
  };
  const reversible = onReverse || ledger.some(({ reversed }) => reversed);
  return (
    <Stack>
      <Spread>
        <Figures label="账单金额" items={figuresOf(bill)} />
        <BillStateTag state={bill.state} />
      </Spread>
      <Descriptions items={factsOf(bill, say)} />
      {adjustments && (
        <Section title="调整记录">
          <PlainTable
            label="调整记录"
            columns={
              onUndo || adjustments.some(({ reversed }) => reversed)
                ? [...adjustmentColumns, undoColumn(onUndo)]
                : adjustmentColumns
            }
            rows={adjustments}
          />
        </Section>
      )}
      {payee && (
        <Section title="收款账户">
          <PayeeFacts payees={[payee]} />
        </Section>
      )}
      <Section title="收退款记录">
        {ledger.length > 0 ? (
          <PlainTable
            label="收退款记录"
            columns={reversible ? [...ledgerColumns, reversal] : ledgerColumns}
            rows={ledger}
          />
        ) : (
          <Muted>{say('还没有收款')}</Muted>
        )}
      </Section>
      {history.length > 0 && (
        <Section title="账单历史">
          <Timeline entries={history} />
        </Section>
      )}
    </Stack>
  );
}
