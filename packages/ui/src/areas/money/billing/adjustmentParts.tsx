import {
  adjustmentKindLabels,
  groupDigits,
  MAX_BILL_NOTE_LENGTH,
  type BillAdjustment,
} from '@biopark/domain/internal';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { Said } from '../../../foundation/theme/Said.tsx';
import { Worded } from '../../../foundation/theme/wording.tsx';
import type { Column } from '../../../patterns/list/listTypes.ts';
import type { ReasonQuestion } from '../../../patterns/workflow/ReasonDialog.tsx';

export const adjustmentColumns: Column<BillAdjustment>[] = [
  { id: 'madeOn', header: '日期', cell: ({ madeOn }) => madeOn },
  {
    id: 'kind',
    header: '类型',
    cell: ({ amount }) => (
      <Worded>{adjustmentKindLabels[amount.startsWith('-') ? 'waiver' : 'lateFee']}</Worded>
    ),
  },
  {
    id: 'amount',
    header: '金额（元）',
    kind: 'number',
    cell: ({ amount, reversed }) => (reversed ? <s>{groupDigits(amount)}</s> : groupDigits(amount)),
  },
  { id: 'reason', header: '原因', kind: 'prose', cell: ({ reason }) => reason },
  { id: 'recordedBy', header: '经办人', cell: ({ recordedBy }) => recordedBy },
];

export const undoColumn = (
  onUndo: ((adjustment: BillAdjustment) => void) | undefined,
): Column<BillAdjustment> => ({
  id: 'undo',
  header: onUndo ? '操作' : '状态',
  cell: (adjustment) =>
    adjustment.reversed ? (
      <Tag>已撤销</Tag>
    ) : (
      onUndo &&
      !adjustment.bySettlement && (
        <Button variant="link" danger onClick={() => onUndo(adjustment)}>
          撤销
        </Button>
      )
    ),
});

export const undoingOf = ({ amount }: BillAdjustment): ReasonQuestion => ({
  verb: '撤销',
  title: '撤销调整',
  about: (
    <Said
      text="将撤销这笔 {amount} 元的调整，账单会重新计算。记录仍会保留。"
      amount={groupDigits(amount)}
    />
  ),
  final: true,
  maxLength: MAX_BILL_NOTE_LENGTH,
});
