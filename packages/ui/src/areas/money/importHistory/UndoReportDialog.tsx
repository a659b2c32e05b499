import type { ImportUndoOutcome } from '@biopark/domain/internal';
import { Dialog } from '../../../foundation/overlays/Dialog.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Muted, Stack } from '../../../foundation/primitives/layout.ts';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { PlainTable } from '../../../patterns/list/PlainTable.tsx';

const columns: Column<ImportUndoOutcome['skipped'][number]>[] = [
  { id: 'label', header: '记录', kind: 'prose', cell: ({ label }) => label },
  { id: 'reason', header: '保留原因', kind: 'prose', cell: ({ reason }) => reason },
];

interface UndoReportDialogProps {
  outcome: ImportUndoOutcome;
  onClose(): void;
}

export const UndoReportDialog = ({
  outcome: { removed, restored, left, skipped },
  onClose,
}: UndoReportDialogProps) => (
  <Dialog
    title="撤销结果"
    size="large"
    footer={<Button onClick={onClose}>关闭</Button>}
    onClose={onClose}
  >
    <Stack>
      <Alert tone="warning">
        已删除 {removed} 条，恢复 {restored} 条；另有 {left} 条在导入后有变动或已在使用，已保留。
      </Alert>
      <PlainTable label="保留的记录" columns={columns} rows={skipped} />
      {skipped.length < left && <Muted>只列出前 {skipped.length} 条</Muted>}
    </Stack>
  </Dialog>
);
