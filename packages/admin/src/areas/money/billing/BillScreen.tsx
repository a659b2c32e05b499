import { billingApi, type CallOptions } from '@biopark/api-client';
import { billFamilies, type BillFamily } from '@biopark/domain/internal';
import { BillTable } from '@biopark/ui';
import { companySearch } from '../../../app/lists/companySearch.ts';
import { useList } from '../../../app/lists/useList.ts';
import { useApiPart } from '../../../app/session/connection.ts';
import { useMay } from '../../../app/session/user.ts';
import type { useNotices } from '../contracts/useNotices.ts';

interface BillScreenProps {
  family: BillFamily;
  /** Only rent has notices. */
  notices?: ReturnType<typeof useNotices>;
}

export function BillScreen({ family, notices }: BillScreenProps) {
  const api = useApiPart(billingApi);
  const bills = api.bills[family];
  const list = useList(`bill/${family}`, bills.list, {
    companyName: '',
    companyId: '',
    state: '',
    startM: '',
    endM: '',
    pushState: '',
    item: '',
    ...(billFamilies[family].hasRegion && { region: '' }),
    ...(family === 'meetingRoom' && { day: '' }),
    ...(family === 'rent' && { periodKey: '', contractNo: '', pageSize: 20 }),
  });
  const management = useMay('bills.manage') && {
    onAdd: bills.add,
    onEdit: bills.edit,
    onDelete: bills.delete,
    onRestore: bills.restore,
    onPush: notices
      ? (ids: string[], options: CallOptions) => bills.push(ids, options).then(notices.pushed)
      : bills.push,
    onRecord: api.receipts.record,
    onReverse: api.receipts.reverse,
    onAdjust: api.bills.adjust,
    onReverseAdjustment: api.bills.reverseAdjustment,
    onImport: bills.import,
    onDownloadTemplate: bills.template,
    searchCompanies: companySearch(api),
  };
  return (
    <BillTable
      family={family}
      {...list}
      {...management}
      loadDetail={api.bills.detail}
      onExport={bills.export}
      onDownloadNotice={notices?.single}
    />
  );
}

export const billScreen = (family: BillFamily) => () => <BillScreen family={family} />;
