import {
  describeSettlement,
  MAX_BILL_NOTE_LENGTH,
  type LeaseSettlement,
  type LeaseSettlementQuery,
  type LeaseSettlementUndo,
  type Page,
} from '@biopark/domain/internal';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { saveFetched } from '../../../patterns/files/DownloadButton.tsx';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import type { Actions } from '../../../patterns/workflow/action.ts';
import type { ReasonQuestion } from '../../../patterns/workflow/ReasonDialog.tsx';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';
import { withReason } from '../../../patterns/workflow/withReason.tsx';
import { leaseColumns, leaseFilters } from './leaseColumns.tsx';

const SettlementDialog = onDemand(
  async () => (await import('./SettlementDialog.tsx')).SettlementDialog,
);

export interface LeaseSettlementTableProps extends ListProps<
  Page<LeaseSettlement>,
  LeaseSettlementQuery
> {
  /** Fetches a sheet's PDF, such as `api.leaseSettlements.pdf`. @default no 下载 */
  onDownload?(id: string): Promise<File>;
  /** Takes back all that a settlement booked. @default no 撤销 */
  onUndo?(undo: LeaseSettlementUndo): Promise<unknown>;
}

const columns: Column<LeaseSettlement>[] = [
  { id: 'settlementNo', header: '结算单号', cell: (row) => row.settlementNo },
  ...leaseColumns,
  { id: 'sheet', header: '结算结果', kind: 'prose', cell: (row) => describeSettlement(row.sheet) },
  { id: 'settledOn', header: '结算日期', cell: (row) => row.settledOn },
  {
    id: 'state',
    header: '状态',
    cell: ({ undoing }) => (undoing ? <Tag>已撤销</Tag> : <Tag tone="success">已结算</Tag>),
  },
];

const undoingOf = ({ companyName, settlementNo, refund }: LeaseSettlement): ReasonQuestion => ({
  verb: '撤销',
  title: '撤销退租结算',
  about:
    `将撤销${companyName}的结算单 ${settlementNo}，押金和账单恢复到结算前。` +
    (refund ? `退款单 ${refund.receiptNo} 一并冲销；款项如已汇出，请在重新结算时再次登记。` : ''),
  final: true,
  hint: '企业会收到撤销的消息和原因',
  done: '已撤销结算',
  maxLength: MAX_BILL_NOTE_LENGTH,
});

/** Settlement sheets, with those that were undone. After a write the host supplies the new `page`. */
export function LeaseSettlementTable(props: LeaseSettlementTableProps) {
  const { onDownload, onUndo } = props;
  const steps: Actions<LeaseSettlement> = [
    {
      label: '详情',
      dialog: (settlement, { onClose }) => (
        <SettlementDialog settlement={settlement} onDownload={onDownload} onClose={onClose} />
      ),
    },
    onDownload && { label: '下载', run: ({ id }) => saveFetched(onDownload(id)) },
    onUndo && {
      label: '撤销',
      when: ({ undoing }) => !undoing,
      ...withReason(undoingOf, ({ id }, reason) => onUndo({ id, reason })),
    },
  ];
  return (
    <RecordList
      list={useListController(props)}
      label="退租结算单"
      columns={columns}
      filters={leaseFilters}
      steps={steps}
    />
  );
}
