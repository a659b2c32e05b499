import type { ContractBillGroup } from '@biopark/domain/internal';
import { payeeChoiceSchema } from '@biopark/domain/internal/schemas';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { contractLabel } from './contractParts.tsx';
import { PayeeField, type LoadPayees } from './PayeeField.tsx';

/** What 修改收款账户 needs. */
export interface PayeeAssignment {
  loadPayees: LoadPayees;
  onAssign(choice: { contractNo: string; accountNo: string }): Promise<unknown>;
}

export const ContractPayeeDialog = ({
  contract,
  loadPayees,
  onAssign,
  onClose,
}: PayeeAssignment & { contract: ContractBillGroup; onClose(): void }) => (
  <FormDialog
    title="修改收款账户"
    size="large"
    successMessage="修改成功"
    schema={payeeChoiceSchema}
    initial={{ accountNo: contract.accountNo ?? '' }}
    onSubmit={({ accountNo }) => onAssign({ contractNo: contract.contractNo, accountNo })}
    onClose={onClose}
  >
    <Muted>{contractLabel(contract)}</Muted>
    <PayeeField load={loadPayees} required />
    <Muted>缴费通知单随之更新；已出具过通知单的，企业会收到变更消息。</Muted>
  </FormDialog>
);
