import { groupDigits, type MoneyOverview } from '@biopark/domain/internal';
import type { ReactNode } from 'react';
import { Card, Stack } from '../../../foundation/primitives/layout.ts';
import { Skeleton } from '../../../foundation/primitives/Skeleton.tsx';
import { FailureView } from '../../../foundation/primitives/StateView.tsx';
import { TabStrip } from '../../../foundation/primitives/TabStrip.tsx';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { DueCard } from '../billing/DueCard.tsx';

export type MyMoneyView = 'bills' | 'notices' | 'receipts' | 'leases';

export interface MyMoneyProps {
  /** The company's balance and payees, such as `api.myMoney.overview` gives. @default still loading */
  overview?: MoneyOverview;
  /** What the load threw. It shows while there is no `overview`. @default none */
  error?: unknown;
  /** Loads again after a failure. @default no 重试 */
  onRetry?(): void;
  /** The open tab. */
  value: MyMoneyView;
  /** Called with the tab that the user chose. */
  onValueChange(value: MyMoneyView): void;
  /** The open tab's content: `MyBills`, `MyNotices`, `MyReceipts` or `MyLeases`. */
  children: ReactNode;
}

const tabs = [
  { id: 'bills', label: '账单' },
  { id: 'notices', label: '通知单' },
  { id: 'receipts', label: '缴费记录' },
  { id: 'leases', label: '租约' },
] as const;

function Due({ balance, payees }: MoneyOverview) {
  const held = { 预收款: balance.credit, 已交押金: balance.depositHeld, 待退: balance.surplus };
  return (
    <DueCard due={balance.due} overdue={balance.overdue} notDue={balance.notDue} payees={payees}>
      {Object.entries(held)
        .filter(([, amount]) => Number(amount) > 0)
        .map(([label, amount]) => (
          <Tag key={label} tone="info">{`${label} ${groupDigits(amount)} 元`}</Tag>
        ))}
    </DueCard>
  );
}

/** What a company owes and where to pay it, over its bills, notices, receipts and leases. */
export const MyMoney = ({ overview, error, onRetry, ...strip }: MyMoneyProps) => (
  <Stack>
    {overview ? (
      <Due {...overview} />
    ) : (
      <Card>
        {error ? <FailureView error={error} onRetry={onRetry} /> : <Skeleton lines={3} />}
      </Card>
    )}
    <TabStrip label="费用记录" tabs={tabs} {...strip} />
  </Stack>
);
