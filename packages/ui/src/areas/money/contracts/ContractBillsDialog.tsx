import { billPushStateLabels, groupDigits, type ContractBill } from '@biopark/domain/internal';
import { TwoLines } from '../../../foundation/primitives/TwoLines.tsx';
import { DownloadButton } from '../../../patterns/files/DownloadButton.tsx';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { PlainTable } from '../../../patterns/list/PlainTable.tsx';
import { RecordDialog } from '../../../patterns/workflow/RecordDialog.tsx';
import { BillStateTag } from '../billing/BillStateTag.tsx';

interface ContractBillsDialogProps {
  title: string;
  /** The contract's payee now. */
  accountNo: string | null;
  load(signal: AbortSignal): Promise<ContractBill[]>;
  onDownloadNotice: ((billId: string) => Promise<File>) | undefined;
  onClose(): void;
}

const columns: Column<ContractBill>[] = [
  {
    id: 'period',
    header: '账期',
    cell: (bill) => <TwoLines first={bill.period} second={bill.billNo} />,
  },
  { id: 'payDate', header: '缴费日期', cell: (bill) => bill.payDate },
  { id: 'cost', header: '应收（元）', kind: 'number', cell: (bill) => groupDigits(bill.cost) },
  {
    id: 'paid',
    header: '已收（元）',
    kind: 'number',
    cell: (bill) => groupDigits(bill.payedAmount),
  },
  {
    id: 'remainingAmount',
    header: '未收（元）',
    kind: 'number',
    cell: ({ remainingAmount: left }) =>
      left.startsWith('-') ? (
        <TwoLines first="0.00" second={`待退 ${groupDigits(left.slice(1))}`} />
      ) : (
        groupDigits(left)
      ),
  },
  {
    id: 'state',
    header: '状态',
    cell: (bill) => (
      <TwoLines
        first={<BillStateTag state={bill.state} />}
        second={billPushStateLabels[bill.pushState]}
      />
    ),
  },
];

const noticeColumn = (
  download: (billId: string) => Promise<File>,
  accountNo: string | null,
): Column<ContractBill> => ({
  id: 'notice',
  header: '操作',
  cell: ({ id, noticeAccountNo: issuedTo }) => (
    <TwoLines
      first={
        <DownloadButton variant="link" fetchFile={() => download(id)}>
          通知单
        </DownloadButton>
      }
      second={issuedTo && issuedTo !== accountNo && `原尾号 ${issuedTo.slice(-4)}`}
    />
  ),
});

/** One contract's bills, each with its notice. */
export function ContractBillsDialog(props: ContractBillsDialogProps) {
  const { accountNo, onDownloadNotice, ...dialog } = props;
  const shown = onDownloadNotice
    ? [...columns, noticeColumn(onDownloadNotice, accountNo)]
    : columns;
  return (
    <RecordDialog
      {...dialog}
      render={(bills) => <PlainTable label="账单明细" columns={shown} rows={bills} />}
      actions={() => null}
    />
  );
}
