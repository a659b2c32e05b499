import { addMonths } from '../../../core/calendar/dates.ts';
import { groupDigits } from '../../../core/money/decimal.ts';
import { MAX_AMOUNT, toFen } from '../../../core/money/money.ts';
import type { Contract } from './contract.ts';
import { leaseRent, type LeaseRent, type PricedLease } from './leaseRent.ts';

export const MAX_YEARLY_RISE = 100;

type Optional<Shape> = { [Name in keyof Shape]?: Shape[Name] | null };

/** What prices a lease, as it is entered or shown. With a unit price, the total does not count. */
export type LeaseTerms = Pick<Contract, 'startDate' | 'endDate' | 'cycleMonths'> &
  Optional<
    Pick<
      Contract,
      'contractAmount' | 'areaSize' | 'unitPrice' | 'freeMonths' | 'yearlyRise' | 'stages'
    >
  >;

export function pricedLeaseOf(terms: LeaseTerms): PricedLease {
  const { startDate, endDate, cycleMonths, freeMonths, yearlyRise } = terms;
  const stages = terms.stages ?? [
    {
      from: startDate,
      areaSize: terms.areaSize ?? null,
      unitPrice: terms.unitPrice ?? null,
      contractAmount: terms.contractAmount ?? '0',
    },
  ];
  const amount = toFen(stages[0]?.contractAmount ?? '0');
  return { startDate, endDate, cycleMonths, freeMonths, yearlyRise, stages, amount };
}

export const rentOfTerms = (terms: LeaseTerms): LeaseRent => leaseRent(pricedLeaseOf(terms));

export interface TermsProblem {
  field: 'contractAmount' | 'areaSize' | 'unitPrice' | 'freeMonths' | 'yearlyRise';
  message: string;
}

/** What is wrong between terms that are each sound by themselves. */
export function termsProblem(terms: LeaseTerms): TermsProblem | undefined {
  const { startDate, endDate, contractAmount, areaSize, unitPrice, freeMonths, yearlyRise } = terms;
  if (!unitPrice) {
    if (!contractAmount) return { field: 'contractAmount', message: '请填写合同金额或租金单价' };
    return freeMonths || Number(yearlyRise ?? 0)
      ? { field: 'unitPrice', message: '有免租期或年递增时，须填写租金单价' }
      : undefined;
  }
  if (!Number(unitPrice)) return { field: 'unitPrice', message: '租金单价应大于 0' };
  if (!Number(areaSize ?? 0)) return { field: 'areaSize', message: '按单价计租时，须填写面积' };
  if (Number(yearlyRise ?? 0) > MAX_YEARLY_RISE)
    return { field: 'yearlyRise', message: `年递增不能超过${MAX_YEARLY_RISE}%` };
  if (freeMonths && addMonths(startDate, freeMonths) > endDate)
    return { field: 'freeMonths', message: '免租期应短于合同期限' };
  return rentOfTerms(terms).total() > toFen(`${MAX_AMOUNT}`)
    ? { field: 'unitPrice', message: '算出的合同金额过大，请核对面积和租金单价' }
    : undefined;
}

export const describeUnitPrice = (unitPrice: string): string =>
  `${groupDigits(unitPrice)} 元/㎡/月`;
