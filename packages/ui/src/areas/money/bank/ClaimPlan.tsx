import { groupDigits, type BankClaimPlan, type BankLine } from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { TightStack } from '../../../foundation/primitives/layout.ts';
import { plainList } from '../../../foundation/theme/mixins.ts';

export const lineLabel = ({ paidOn, payerName, amount }: BankLine): string =>
  `${paidOn} ${payerName ?? ''}转入的 ${groupDigits(amount)} 元`;

const List = styled.ul`
  ${plainList}
  max-height: 200px;
  overflow: auto;
  li {
    display: flex;
    justify-content: space-between;
    gap: 16px;
  }
  span + span {
    white-space: nowrap;
  }
`;

export const Amounts = ({
  label,
  items,
}: {
  label: string;
  items: { label: string; amount: string }[];
}) => (
  <List aria-label={label} tabIndex={0}>
    {items.map((item, index) => (
      <li key={index}>
        <span>{item.label}</span>
        <span>{groupDigits(item.amount)} 元</span>
      </li>
    ))}
  </List>
);

/** Where a claimed line's money goes. */
export const ClaimPlan = ({ plan: { lines, credit, entered, doubt } }: { plan: BankClaimPlan }) => (
  <TightStack>
    {doubt && <Alert tone="warning">这笔钱可能已经入账：{doubt}。确是另一笔才认领。</Alert>}
    <Amounts
      label="将支付"
      items={[
        { label: '已手工登记，不再入账', amount: entered },
        ...lines,
        { label: '记为预收款', amount: credit },
      ].filter(({ amount }) => Number(amount) > 0)}
    />
  </TightStack>
);
