import { MyBills } from '@biopark/ui';
import { useSearchParams } from 'react-router';
import { useList } from '../lists/useList.ts';
import { useApi } from '../session/connection.ts';

export function MyBillsScreen() {
  const api = useApi();
  const list = useList('myBills', api.bills.mine, { family: '', standing: '' });
  const [search, setSearch] = useSearchParams();

  // The open bill is in the address, so that a message can link to it.
  function open(id: string | null) {
    const next = new URLSearchParams(search);
    if (id) next.set('bill', id);
    else next.delete('bill');
    setSearch(next, { replace: true });
  }

  async function loadDetail(id: string, options: { signal: AbortSignal }) {
    const detail = await api.bills.detail(id, options);
    // If this fails the notice stays unread, which is no reason to withhold the bill.
    if (detail.bill.notifiedAt) void api.bills.markRead(id).catch(() => undefined);
    return detail;
  }

  return (
    <MyBills
      {...list}
      loadDetail={loadDetail}
      openId={search.get('bill')}
      onOpenIdChange={open}
      onDownloadNotice={api.contracts.noticePdf}
    />
  );
}
