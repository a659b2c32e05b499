import { groupDigits, type PayeeAccountInput, type PayeeShare } from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { Copyable } from '../../../foundation/primitives/Copyable.tsx';
import { Stack } from '../../../foundation/primitives/layout.ts';
import { factLists } from '../../../foundation/theme/mixins.ts';

const Accounts = styled(Stack)`
  gap: 12px;
  ${factLists}
`;

/** Where to pay. With several accounts, each says how much goes there, if that is known. */
export const PayeeFacts = ({
  payees,
}: {
  payees: readonly (PayeeAccountInput & Partial<PayeeShare>)[];
}) => (
  <Accounts>
    {payees.map(({ accountName, accountBank, accountNo, amount, purpose }) => (
      <dl key={accountNo}>
        {payees.length > 1 && purpose && (
          <>
            <dt>用于缴纳</dt>
            <dd>
              {purpose} {amount && <b>{groupDigits(amount)} 元</b>}
            </dd>
          </>
        )}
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
  </Accounts>
);
