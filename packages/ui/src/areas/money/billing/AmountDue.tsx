import {
  fromFen,
  groupDigits,
  toFen,
  type BillTotals,
  type PayeeAccountInput,
} from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { Copyable } from '../../../foundation/primitives/Copyable.tsx';
import { Card, Inline, Muted, TightStack } from '../../../foundation/primitives/layout.ts';
import { TextLink, type Destination } from '../../../foundation/primitives/Link.tsx';
import { Skeleton } from '../../../foundation/primitives/Skeleton.tsx';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { factLists, tones } from '../../../foundation/theme/mixins.ts';

export interface AmountDueProps {
  /** The totals of the company's unpaid bills. Undefined while loading. */
  totals: BillTotals | undefined;
  /** The park's accounts to pay into. Undefined while loading. */
  payees: readonly PayeeAccountInput[] | undefined;
  /** The company's bills. Without it there is no link. */
  bills?: Destination;
}

const Sum = styled.strong`
  ${tones}
  color: var(--tone);
  font-size: 28px;
  font-weight: 600;
  line-height: 36px;

  small {
    font-size: 14px;
    font-weight: 400;
  }
`;

const Halves = styled(Card)`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 260px), 1fr));
  gap: 12px 24px;

  ${factLists}
`;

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
    <Halves as="section" aria-label="待缴费用">
      <div>
        <div>
          <Muted>{owed > 0 ? '待缴费用' : '没有待缴的费用'}</Muted>
        </div>
        <Sum data-tone={owed > 0 ? 'warning' : 'success'}>
          {groupDigits(fromFen(owed))} <small>元</small>
        </Sum>
        <Inline>
          {Number(totals.overdueSum) > 0 && (
            <Tag tone="danger">已逾期 {groupDigits(totals.overdueSum ?? '')} 元</Tag>
          )}
          {Number(totals.notDueSum) > 0 && (
            <Tag>未到期 {groupDigits(totals.notDueSum ?? '')} 元</Tag>
          )}
          {bills && <TextLink to={bills}>查看账单</TextLink>}
        </Inline>
      </div>
      {owed > 0 && payees && (
        <TightStack>
          {payees.length === 0 && <Muted>园区尚未登记您的付款账户，请联系园区财务</Muted>}
          {payees.map(({ accountName, accountBank, accountNo }) => (
            <dl key={accountNo}>
              <dt>转账户名</dt>
              <dd>
                <Copyable label="户名" text={accountName} />
              </dd>
              <dt>开户银行</dt>
              <dd>{accountBank}</dd>
              <dt>银行账号</dt>
              <dd>
                <Copyable label="账号" text={accountNo} />
              </dd>
            </dl>
          ))}
        </TightStack>
      )}
    </Halves>
  );
}
