import { formatInstant, type LeaseSettlement } from '@biopark/domain/internal';
import { Dialog } from '../../../foundation/overlays/Dialog.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Descriptions } from '../../../foundation/primitives/Descriptions.tsx';
import { Stack } from '../../../foundation/primitives/layout.ts';
import { DownloadButton } from '../../../patterns/files/DownloadButton.tsx';
import { SheetLines, SheetResults } from './SheetLines.tsx';

interface SettlementDialogProps {
  settlement: LeaseSettlement;
  onDownload?(id: string): Promise<File>;
  onClose(): void;
}

/** A settlement as it was made, for the park and for the company. */
export function SettlementDialog({ settlement, onDownload, onClose }: SettlementDialogProps) {
  const { id, sheet, keptReason, refund, undoing } = settlement;
  const paidBack = refund && [refund.receiptNo, refund.paidOn, refund.method, refund.reference];
  return (
    <Dialog
      title={`退租结算单 ${settlement.settlementNo}`}
      size="large"
      footer={
        onDownload && <DownloadButton fetchFile={() => onDownload(id)}>下载结算单</DownloadButton>
      }
      onClose={onClose}
    >
      <Stack>
        {undoing && (
          <Alert tone="warning">
            已由{undoing.by}于 {formatInstant(undoing.at)} 撤销：{undoing.reason}
          </Alert>
        )}
        <SheetResults sheet={sheet} />
        <Descriptions
          items={[
            { label: '企业名称', value: settlement.companyName },
            { label: '合同编号', value: settlement.contractNo },
            { label: '租赁房间', value: settlement.premises },
            { label: '租期结束', value: settlement.lastDay },
            { label: '结算日期', value: settlement.settledOn },
            { label: '经办人', value: settlement.settledBy },
            ...(keptReason ? [{ label: '扣留原因', value: keptReason, wide: true }] : []),
            ...(paidBack
              ? [{ label: '退款单', value: paidBack.filter(Boolean).join('，'), wide: true }]
              : []),
          ]}
        />
        <SheetLines sheet={sheet} />
      </Stack>
    </Dialog>
  );
}
