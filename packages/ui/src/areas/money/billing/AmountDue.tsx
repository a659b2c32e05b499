import { fromFen, toFen, type BillTotals, type PayeeAccountInput } from '@biopark/domain/internal';
import { Card } from '../../../foundation/primitives/layout.ts';
import { TextLink, type Destination } from '../../../foundation/primitives/Link.tsx';
import { Skeleton } from '../../../foundation/primitives/Skeleton.tsx';
import { DueCard } from './DueCard.tsx';

export interface AmountDueProps {
  /** The totals of the company's unpaid bills. Undefined while loading. */
  totals: BillTotals | undefined;
  /** The park's accounts to pay into. Undefined while loading. */
  payees: readonly PayeeAccountInput[] | undefined;
  /** The company's bills. Without it there is no link. */
  bills?: Destination;
}

/** What a company owes, and where to pay it. */
export function AmountDue({ totals, payees, bills }: AmountDueProps) {
  if (!totals)
    return (
      <Card>
        <Skeleton lines={2} />
      </Card>
    );
  const owed = toFen(totals.remainingSum) + toFen(totals.refundableSum);
  return (
    <DueCard
      due={fromFen(owed)}
      overdue={totals.overdueSum}
      notDue={totals.notDueSum}
      payees={owed > 0 ? payees : undefined}
    >
      {bills && <TextLink to={bills}>查看账单</TextLink>}
    </DueCard>
  );
}
