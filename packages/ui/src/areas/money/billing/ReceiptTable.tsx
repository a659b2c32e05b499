import {
  groupDigits,
  receiptDocumentLabels,
  receiptKindLabels,
  type Receipt,
  type ReceiptFilters,
  type ReceiptPage,
  type ReceiptQuery,
} from '@biopark/domain/internal';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { Figures } from '../../../foundation/primitives/Figures.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { DownloadButton, saveFetched } from '../../../patterns/files/DownloadButton.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import type { Actions } from '../../../patterns/workflow/action.ts';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';
import { withReason } from '../../../patterns/workflow/withReason.tsx';
import type { LedgerActions, LoadOwingBills } from './ledgerTypes.ts';
import { receiptColumns } from './receiptColumns.tsx';
import { reversalOf } from './reversal.tsx';

const ReceiptDialog = onDemand(async () => (await import('./ReceiptDialog.tsx')).ReceiptDialog);
const ReceiptDetailDialog = onDemand(
  async () => (await import('./ReceiptDetailDialog.tsx')).ReceiptDetailDialog,
);

export interface ReceiptTableProps extends ListProps<ReceiptPage, ReceiptQuery>, LedgerActions {
  /** Finds the company that paid. 登记收款 needs it. */
  searchCompanies?: SearchOptions;
  /** Fetches a company's open bills, the earliest due first. 登记收款 needs it. */
  loadOwing?: LoadOwingBills;
  /** Given the filters in force. Without it there is no 导出. */
  onExport?(filters: ReceiptFilters): Promise<File>;
  /** Fetches a receipt's PDF, such as `api.receipts.pdf`. @default no 收据 */
  onDownload?(id: string): Promise<File>;
}

const filters: FilterField<ReceiptQuery>[] = [
  { kind: 'text', name: 'companyName', label: '企业名称', clears: 'companyId' },
  { kind: 'text', name: 'keyword', label: '单号或流水号' },
  {
    kind: 'select',
    name: 'state',
    label: '类型',
    options: Object.entries({ ...receiptKindLabels, reversed: '已冲销' }).map(([value, label]) => ({
      value,
      label,
    })),
  },
  { kind: 'monthRange', name: 'startM', endName: 'endM', label: '日期' },
];

/** Payments and refunds with their totals. After a write the host supplies the new `page`. */
export function ReceiptTable(props: ReceiptTableProps) {
  const { onRecord, onReverse, onExport, onDownload, searchCompanies, loadOwing } = props;
  const list = useListController(props);
  const summary = list.page?.summary;
  const recording = onRecord &&
    searchCompanies &&
    loadOwing && { onRecord, searchCompanies, loadOwing };
  const steps: Actions<Receipt> = [
    {
      label: '详情',
      dialog: (receipt, { onClose }) => (
        <ReceiptDetailDialog receipt={receipt} onDownload={onDownload} onClose={onClose} />
      ),
    },
    onDownload && {
      label: ({ kind }) => receiptDocumentLabels[kind],
      run: ({ id }) => saveFetched(onDownload(id)),
    },
    onReverse && {
      label: '冲销',
      when: (receipt) => !receipt.reversal,
      ...withReason<Receipt>(
        ({ companyName, receiptNo, amount }) =>
          reversalOf(`${companyName}的单据 ${receiptNo}（${groupDigits(amount)} 元）`),
        ({ id }, reason) => onReverse({ id, reason }),
      ),
    },
  ];
  return (
    <RecordList
      list={list}
      label="收款记录"
      columns={receiptColumns}
      filters={filters}
      steps={steps}
      heading={
        <Figures
          label="收款汇总"
          items={[
            { label: '收款合计', value: summary && groupDigits(summary.paymentSum), unit: '元' },
            { label: '退款合计', value: summary && groupDigits(summary.refundSum), unit: '元' },
          ]}
        />
      }
      toolbar={
        onExport && <DownloadButton fetchFile={() => onExport(list.filters)}>导出</DownloadButton>
      }
      adding={
        recording && {
          label: '登记收款',
          dialog: (onClose) => <ReceiptDialog {...recording} onClose={onClose} />,
        }
      }
    />
  );
}
