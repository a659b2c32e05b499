import type { PayeeAccount, PayeeAccountInput } from '@biopark/domain/internal';
import { payeeAccountSchema } from '@biopark/domain/internal/schemas';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { textsOf } from '../../../patterns/form/textsOf.ts';

interface PayeeAccountDialogProps {
  /** Absent for a new one. */
  payee?: PayeeAccount;
  onSave(input: PayeeAccountInput): Promise<unknown>;
  onClose(): void;
}

export const PayeeAccountDialog = ({ payee, onSave, onClose }: PayeeAccountDialogProps) => (
  <FormDialog
    title={payee ? '编辑收款账户' : '新增收款账户'}
    successMessage={payee ? '修改成功' : '添加成功'}
    schema={payeeAccountSchema}
    initial={textsOf(payee, 'accountName', 'accountBank', 'accountNo')}
    onSubmit={(input) => onSave(input)}
    onClose={onClose}
  >
    {payee && payee.contractCount > 0 && (
      <Alert tone="warning">
        有 {payee.contractCount}{' '}
        份合同使用该账户。缴费通知单随之更新，出具过通知单的企业会收到变更消息。
      </Alert>
    )}
    <Field name="accountName" label="户名" required />
    <Field name="accountBank" label="开户银行" required />
    <Field name="accountNo" label="银行账号" required inputMode="numeric" />
  </FormDialog>
);
