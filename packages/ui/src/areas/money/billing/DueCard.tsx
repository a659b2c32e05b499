import { groupDigits, type Money, type PayeeAccountInput } from '@biopark/domain/internal';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Card, Inline, Muted } from '../../../foundation/primitives/layout.ts';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { tones } from '../../../foundation/theme/mixins.ts';
import { PayeeFacts } from './PayeeFacts.tsx';

interface DueCardProps {
  due: Money;
  overdue: Money | undefined;
  notDue: Money | undefined;
  /** Undefined where there is nothing to say about paying. */
  payees: readonly PayeeAccountInput[] | undefined;
  /** After the tags. */
  children?: ReactNode;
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
`;

export function DueCard({ due, overdue = '0', notDue = '0', payees, children }: DueCardProps) {
  const owes = Number(due) > 0;
  return (
    <Halves as="section" aria-label="待缴费用">
      <div>
        <div>
          <Muted>{owes ? '待缴费用' : '没有待缴的费用'}</Muted>
        </div>
        <Sum data-tone={owes ? 'warning' : 'success'}>
          {groupDigits(due)} <small>元</small>
        </Sum>
        <Inline>
          {Number(overdue) > 0 && <Tag tone="danger">已逾期 {groupDigits(overdue)} 元</Tag>}
          {Number(notDue) > 0 && <Tag>未到期 {groupDigits(notDue)} 元</Tag>}
          {children}
        </Inline>
      </div>
      {payees && payees.length > 0 && <PayeeFacts payees={payees} />}
      {owes && payees?.length === 0 && <Muted>园区尚未登记您的付款账户，请联系园区财务</Muted>}
    </Halves>
  );
}
