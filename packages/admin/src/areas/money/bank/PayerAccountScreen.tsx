import { PayerAccountTable } from '@biopark/ui';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';

export function PayerAccountScreen() {
  const { payerAccounts } = useApi();
  const list = useList('payerAccounts', payerAccounts.list, { keyword: '' });
  return <PayerAccountTable {...list} onForget={payerAccounts.forget} />;
}
