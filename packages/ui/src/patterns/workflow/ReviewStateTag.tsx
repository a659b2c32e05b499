import { reviewStateLabels, type ReviewState } from '@biopark/domain/internal';
import { Tag } from '../../foundation/primitives/Tag.tsx';
import type { Tone } from '../../foundation/theme/mixins.ts';

export interface ReviewStateTagProps {
  /** Any other code shows as 未知. */
  state: ReviewState;
  /** A screen's own words, such as 未通过. @default 审核中, 已通过, 已驳回 */
  labels?: Partial<Record<ReviewState, string>>;
}

const stateTones: Record<ReviewState, Tone> = { 0: 'info', 1: 'success', [-1]: 'danger' };

export const ReviewStateTag = ({ state, labels }: ReviewStateTagProps) => (
  <Tag tone={stateTones[state]}>{labels?.[state] ?? reviewStateLabels[state] ?? '未知'}</Tag>
);
