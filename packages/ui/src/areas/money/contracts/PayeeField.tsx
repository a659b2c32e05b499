import { describePayee, type PayeeAccount } from '@biopark/domain/internal';
import { Select } from '../../../foundation/inputs/Select.tsx';
import { FailureView } from '../../../foundation/primitives/StateView.tsx';
import { useLoad } from '../../../foundation/state/useLoad.ts';
import { EmptyListNotice } from '../../../patterns/form/EmptyListNotice.tsx';
import { Field } from '../../../patterns/form/Field.tsx';

/** Gives every payee account, such as `api.payeeAccounts.all`. */
export type LoadPayees = (options: { signal?: AbortSignal }) => Promise<PayeeAccount[]>;

/** A form's `accountNo`. */
export function PayeeField({ load, required }: { load: LoadPayees; required?: boolean }) {
  const { data, error, reload } = useLoad('', (signal) => load({ signal }));
  if (error) return <FailureView error={error} onRetry={reload} />;
  return (
    <>
      <EmptyListNotice list="payeeAccounts" of={data} />
      <Field
        name="accountNo"
        label="收款账户"
        required={required}
        input={Select}
        options={(data ?? []).map((payee) => ({
          value: payee.accountNo,
          label: describePayee(payee),
        }))}
        emptyLabel={data ? (required ? '请选择' : '暂不设置') : '加载中…'}
        hint="印在缴费通知单上；更换后会通知已收到通知单的企业"
      />
    </>
  );
}
