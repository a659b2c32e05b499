import {
  loanBankStateLabel,
  loanStateLabels,
  type LoanState,
  type LoanSummaryState,
} from '@biopark/domain/internal';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import type { Tone } from '../../../foundation/theme/mixins.ts';

const tones: Record<LoanState | LoanSummaryState, Tone> = {
  1000: 'neutral',
  1001: 'info',
  1002: 'success',
  1003: 'danger',
  1004: 'success',
  1005: 'danger',
  1006: 'warning',
  1007: 'info',
  1008: 'warning',
  1009: 'info',
  1010: 'neutral',
  2000: 'info',
  2001: 'success',
  2002: 'danger',
  2003: 'warning',
};

export const LoanStateTag = ({ state }: { state: LoanState | LoanSummaryState }) => (
  <Tag tone={tones[state]}>{loanStateLabels[state] ?? '未知'}</Tag>
);

export const BankStateTag = ({ state }: { state: LoanState }) => (
  <Tag tone={state === 1002 ? 'neutral' : tones[state]}>{loanBankStateLabel(state)}</Tag>
);
