import { MyBills } from '@biopark/ui';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';

export function MyBillsScreen() {
  const api = useApi();
  const list = useList('myBills', api.bills.mine, { family: '', standing: '' });

  async function loadDetail(id: string, options: { signal: AbortSignal }) {
    const detail = await api.bills.detail(id, options);
    // If this fails the notice stays unread, which is no reason to withhold the bill.
    if (detail.bill.notifiedAt) void api.bills.markRead(id).catch(() => undefined);
    return detail;
  }

  return <MyBills {...list} loadDetail={loadDetail} onDownloadNotice={api.contracts.noticePdf} />;
}
