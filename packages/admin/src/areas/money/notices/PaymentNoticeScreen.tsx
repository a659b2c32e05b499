import { PaymentNoticeTable } from '@biopark/ui';
import { companySearch } from '../../../app/lists/companySearch.ts';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';

export function PaymentNoticeScreen() {
  const api = useApi();
  const notices = api.paymentNotices;
  const list = useList('paymentNotices', notices.list, {
    month: '',
    companyName: '',
    companyId: '',
    noticeNo: '',
    state: '',
    delivery: '',
  });
  return (
    <PaymentNoticeTable
      {...list}
      loadDetail={notices.detail}
      onDownload={notices.pdf}
      onDownloadMonth={notices.zip}
      onResend={notices.resend}
      onReissue={notices.reissue}
      onIssue={notices.issue}
      searchCompanies={companySearch(api)}
    />
  );
}
