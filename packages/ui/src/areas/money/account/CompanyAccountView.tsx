import type { CompanyAccountDetail } from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Card, Inline, Spread, Stack } from '../../../foundation/primitives/layout.ts';
import { Skeleton } from '../../../foundation/primitives/Skeleton.tsx';
import { FailureView } from '../../../foundation/primitives/StateView.tsx';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { useActions } from '../../../patterns/workflow/useActions.tsx';
import {
  accountAdjustmentColumns,
  accountReceiptColumns,
  billColumns,
  depositColumns,
  draftColumns,
  isDraft,
  moveColumns,
} from './accountColumns.tsx';
import { AccountSection } from './AccountSection.tsx';
import {
  accountSteps,
  adjustmentSteps,
  billSteps,
  moveSteps,
  receiptSteps,
  type AccountActions,
} from './accountSteps.tsx';
import { BalanceFigures } from './BalanceFigures.tsx';

export interface CompanyAccountViewProps extends AccountActions {
  /** Undefined until the first answer. After a write the host supplies the new one. */
  account: CompanyAccountDetail | undefined;
  /** Shown in place of the account, with 重试. @default none */
  error?: unknown;
  /** Asks for the account again. */
  onReload?(): void;
  /** Without it there is no 返回列表. */
  onBack?(): void;
}

const Name = styled.h2`
  margin: 0;
  font-size: 18px;
  font-weight: 600;
`;

function Records({ account, actions }: { account: CompanyAccountDetail; actions: AccountActions }) {
  const steps = billSteps(account, actions);
  const open = account.bills.filter((bill) => !isDraft(bill));
  return (
    <Stack>
      <AccountSection
        title="待缴与待退的账单"
        empty="没有待缴或待退的账单"
        columns={billColumns}
        rows={open}
        steps={steps}
      />
      <AccountSection
        title="预收款记录"
        empty="没有预收款"
        columns={moveColumns}
        rows={account.moves}
        steps={moveSteps(actions)}
      />
      <AccountSection
        title="押金"
        empty="没有押金"
        columns={depositColumns}
        rows={account.deposits}
        steps={steps}
      />
      <AccountSection
        title="减免与滞纳金"
        empty="没有调整；可在账单的明细中减免或加收滞纳金"
        columns={accountAdjustmentColumns}
        rows={account.adjustments}
        steps={adjustmentSteps(actions)}
      />
      <AccountSection
        title="最近的收退款"
        empty="还没有登记过收款"
        columns={accountReceiptColumns}
        rows={account.receipts}
        steps={receiptSteps(actions)}
      />
      <AccountSection
        title="未推送的账单"
        empty="没有未推送的账单"
        columns={draftColumns}
        rows={account.bills.filter(isDraft)}
        steps={steps}
      />
    </Stack>
  );
}

/** One company's balance, with the bills, credit, deposits and adjustments behind it. */
export function CompanyAccountView({
  account,
  error,
  onReload,
  onBack,
  ...actions
}: CompanyAccountViewProps) {
  const { buttons, dialogs } = useActions(accountSteps(actions));
  const shown = error ? undefined : account;
  return (
    <Stack>
      <Card>
        <Stack>
          <Spread>
            <Inline>
              <Name>{account?.companyName ?? '企业账户'}</Name>
              {account?.movedOutOn && <Tag>已迁出</Tag>}
            </Inline>
            <Inline>
              {onBack && <Button onClick={onBack}>返回列表</Button>}
              {shown && buttons(shown)}
            </Inline>
          </Spread>
          <BalanceFigures balance={shown} />
        </Stack>
      </Card>
      <Card>
        {error ? (
          <FailureView error={error} onRetry={onReload} />
        ) : shown ? (
          <Records account={shown} actions={actions} />
        ) : (
          <Skeleton lines={8} />
        )}
      </Card>
      {dialogs}
    </Stack>
  );
}
