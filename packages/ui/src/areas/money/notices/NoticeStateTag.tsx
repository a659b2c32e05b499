import { paymentNoticeStateLabels, type PaymentNoticeState } from '@biopark/domain/internal';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import type { Tone } from '../../../foundation/theme/mixins.ts';

const toneOf: Record<PaymentNoticeState, Tone | undefined> = {
  unpaid: 'warning',
  partial: 'info',
  paid: 'success',
  carried: undefined,
  superseded: undefined,
};

export const NoticeStateTag = ({ state }: { state: PaymentNoticeState }) => (
  <Tag tone={toneOf[state]}>{paymentNoticeStateLabels[state]}</Tag>
);
