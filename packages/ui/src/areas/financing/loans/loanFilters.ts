import {
  LOAN_FILTER,
  loanBankStateLabel,
  loanStateLabels,
  type LoanPowerLevel,
  type LoanQuery,
} from '@biopark/domain/internal';
import type { FilterField } from '../../../patterns/list/filterFields.ts';

const option = (code: number, label: string) => ({ value: String(code), label });
const statesNamed = (codes: (keyof typeof loanStateLabels)[]) =>
  codes.map((code) => option(code, loanStateLabels[code]));
const REVIEW_STATES = statesNamed([1001, 1006, 1007, 1002, 1003, 1008, 1009, 1004, 1005, 1010]);
const MINE = option(LOAN_FILTER.mine, '待我审核');

const stateOptions: Record<LoanPowerLevel, { value: string; label: string }[]> = {
  1: statesNamed([1000, 2000, 2003, 2001, 2002, 1010]),
  2: [
    option(2000, '全部审核中'),
    option(2003, '全部待补充'),
    option(2001, '全部已通过'),
    option(2002, '全部已拒绝'),
    ...REVIEW_STATES,
  ],
  4: [MINE, ...REVIEW_STATES],
  5: [
    MINE,
    ...[1002, 1008, 1009, 1004, 1005].map((code) => option(code, loanBankStateLabel(code))),
    ...statesNamed([1010]),
  ],
};

export function loanFilters(
  level: LoanPowerLevel,
  withState: boolean,
): FilterField<LoanQuery>[] | undefined {
  const filters: FilterField<LoanQuery>[] = [];
  if (withState)
    filters.push({
      name: 'qryCheckState',
      label: '审核状态',
      kind: 'select',
      options: stateOptions[level],
    });
  if (level !== 1)
    filters.push({ name: 'keyword', label: '企业或订单号', kind: 'text', clears: 'companyId' });
  return filters.length > 0 ? filters : undefined;
}
