import { MAX_BILL_NOTE_LENGTH } from '@biopark/domain/internal';
import { Said } from '../../../foundation/theme/Said.tsx';
import type { ReasonQuestion } from '../../../patterns/workflow/ReasonDialog.tsx';

/** `subject` names what is reversed. */
export const reversalOf = (subject: string): ReasonQuestion => ({
  verb: '冲销',
  title: '冲销',
  about: (
    <Said
      text="将整笔冲销{subject}，它涉及的每张账单都会重新计算。记录仍会保留，冲销不能撤回。"
      subject={subject}
    />
  ),
  final: true,
  placeholder: '如：记错了企业',
  maxLength: MAX_BILL_NOTE_LENGTH,
});
