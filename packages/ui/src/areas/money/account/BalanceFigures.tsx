import {
  ACCOUNT_FIGURES,
  accountFigureLabels,
  groupDigits,
  type Balance,
} from '@biopark/domain/internal';
import { Figures } from '../../../foundation/primitives/Figures.tsx';

/** Undefined while loading. */
export const BalanceFigures = ({ balance }: { balance: Balance | undefined }) => (
  <Figures
    label="账户汇总"
    items={ACCOUNT_FIGURES.map((figure) => ({
      label: `${accountFigureLabels[figure]}（元）`,
      value: balance && groupDigits(balance[figure]),
      tone: figure === 'overdue' && Number(balance?.overdue) > 0 ? 'danger' : undefined,
    }))}
  />
);
