import { MyBills, MyMoney, MyNotices, MyReceipts, type MyMoneyView } from '@biopark/ui';
import { useQuery } from '@tanstack/react-query';
import type { ComponentType } from 'react';
import { useSearchParams } from 'react-router';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { MyLeasesScreen } from '../contracts/MyLeasesScreen.tsx';

function Bills() {
  const api = useApi();
  const list = useList('myBills', api.bills.mine, { family: '', standing: '' });

  async function loadDetail(id: string, options: { signal: AbortSignal }) {
    const detail = await api.bills.detail(id, options);
    // If this fails the notice stays unread, which is no reason to withhold the bill.
    if (detail.bill.notifiedAt) void api.bills.markRead(id).catch(() => undefined);
    return detail;
  }

  return (
    <MyBills
      {...list}
      showTotals={false}
      loadDetail={loadDetail}
      onDownloadNotice={api.contracts.noticePdf}
    />
  );
}

function Notices() {
  const { myMoney, paymentNotices } = useApi();
  const list = useList('myNotices', myMoney.notices, {});

  async function loadDetail(id: string, options: { signal: AbortSignal }) {
    const detail = await paymentNotices.detail(id, options);
    void paymentNotices.markRead(id).catch(() => undefined);
    return detail;
  }

  return <MyNotices {...list} loadDetail={loadDetail} onDownload={paymentNotices.pdf} />;
}

function Receipts() {
  const { myMoney, receipts } = useApi();
  return <MyReceipts {...useList('myReceipts', myMoney.receipts, {})} onDownload={receipts.pdf} />;
}

const views: Record<MyMoneyView, ComponentType> = {
  bills: Bills,
  notices: Notices,
  receipts: Receipts,
  leases: MyLeasesScreen,
};

const isView = (name: string | null): name is MyMoneyView =>
  name !== null && Object.hasOwn(views, name);

export function MyBillsScreen() {
  const { myMoney } = useApi();
  const [search, setSearch] = useSearchParams();
  const { data, error, refetch } = useQuery({
    queryKey: ['myMoney'],
    queryFn: ({ signal }) => myMoney.overview({ signal }),
  });
  const asked = search.get('view');
  const view = isView(asked) ? asked : 'bills';
  const View = views[view];
  return (
    <MyMoney
      overview={data}
      error={error}
      onRetry={refetch}
      value={view}
      // One tab's page and open record mean nothing in another.
      onValueChange={(next) => setSearch(next === 'bills' ? {} : { view: next })}
    >
      <View />
    </MyMoney>
  );
}
