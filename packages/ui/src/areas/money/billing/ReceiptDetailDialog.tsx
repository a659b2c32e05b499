import {
  formatInstant,
  groupDigits,
  receiptDocumentLabels,
  receiptKindLabels,
  type Receipt,
} from '@biopark/domain/internal';
import { Dialog } from '../../../foundation/overlays/Dialog.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Descriptions } from '../../../foundation/primitives/Descriptions.tsx';
import { Stack } from '../../../foundation/primitives/layout.ts';
import { DownloadButton } from '../../../patterns/files/DownloadButton.tsx';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { PlainTable } from '../../../patterns/list/PlainTable.tsx';

const columns: Column<{ id: string; label: string; amount: string }>[] = [
  { id: 'bill', header: '账单', kind: 'prose', cell: (line) => line.label },
  { id: 'amount', header: '金额（元）', kind: 'number', cell: (line) => groupDigits(line.amount) },
];

interface ReceiptDetailDialogProps {
  receipt: Receipt;
  onDownload?(id: string): Promise<File>;
  onClose(): void;
}

export function ReceiptDetailDialog({ receipt, onDownload, onClose }: ReceiptDetailDialogProps) {
  const { reversal } = receipt;
  return (
    <Dialog
      printable
      title={`${receiptKindLabels[receipt.kind]}单 ${receipt.receiptNo}`}
      size="large"
      footer={
        onDownload && (
          <DownloadButton fetchFile={() => onDownload(receipt.id)}>
            {`下载${receiptDocumentLabels[receipt.kind]}`}
          </DownloadButton>
        )
      }
      onClose={onClose}
    >
      <Stack>
        {reversal && (
          <Alert tone="warning">
            已由{reversal.by}于 {formatInstant(reversal.at)} 冲销：{reversal.reason}
          </Alert>
        )}
        <Descriptions
          items={[
            { label: '企业名称', value: receipt.companyName },
            { label: '金额', value: `${groupDigits(receipt.amount)} 元` },
            { label: '日期', value: receipt.paidOn },
            { label: '方式', value: receipt.method },
            { label: '流水号', value: receipt.reference },
            { label: '经办人', value: receipt.recordedBy },
            { label: '备注', value: receipt.note, wide: true },
          ]}
        />
        <PlainTable
          label="对应账单"
          columns={columns}
          rows={[
            ...receipt.lines.map((line) => ({ ...line, id: line.billId })),
            ...(receipt.credit ? [{ id: 'credit', label: '预收款', amount: receipt.credit }] : []),
          ]}
        />
      </Stack>
    </Dialog>
  );
}
