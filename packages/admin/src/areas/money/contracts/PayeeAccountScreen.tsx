import { PayeeAccountTable } from '@biopark/ui';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';

export function PayeeAccountScreen() {
  const { payeeAccounts } = useApi();
  const list = useList('payeeAccounts', payeeAccounts.list, {});
  return (
    <PayeeAccountTable
      {...list}
      onAdd={payeeAccounts.add}
      onEdit={payeeAccounts.edit}
      onMakeDefault={payeeAccounts.makeDefault}
      onDelete={payeeAccounts.delete}
    />
  );
}
