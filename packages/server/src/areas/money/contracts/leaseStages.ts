import {
  describeUnitPrice,
  fromFen,
  groupDigits,
  leaseRent,
  pricedLeaseOf,
  type Charge,
  type LeaseRent,
  type LeaseStage,
  type Period,
} from '@biopark/domain/internal';
import type { ContractRow } from './tables.ts';

/** What a change did to bills that its terms do not tell, and its undo needs. */
export interface BillTraces {
  /** By bill, in fen: how much of the terms' difference it did not take, as when it stopped at 0. */
  untaken: Record<string, number>;
  withdrawn: string[];
}

export type StoredStage = LeaseStage & { roomIds: string[]; traces?: BillTraces };

/** Null for a lease that was never changed. */
export const storedStages = ({ stages }: ContractRow): StoredStage[] | null =>
  stages ? (JSON.parse(stages) as StoredStage[]) : null;

/** A lease's terms over time, the earliest first. */
export function stagesOf(contract: ContractRow): LeaseStage[] {
  const { startDate: from, buildingName, roomNumber, areaSize, unitPrice, amount } = contract;
  return (
    storedStages(contract)?.map(({ roomIds: _roomIds, traces: _traces, ...stage }) => stage) ?? [
      { from, buildingName, roomNumber, areaSize, unitPrice, contractAmount: fromFen(amount) },
    ]
  );
}

/** `billed` are its rent bills, where the caller has them. */
export const rentOf = (contract: ContractRow, billed?: readonly Charge[]): LeaseRent =>
  leaseRent(pricedLeaseOf({ ...contract, stages: stagesOf(contract) }), billed);

/** The days that both have. It ends before it starts if there are none. */
export const commonDays = (a: Period, b: Period): Period => ({
  start: a.start > b.start ? a.start : b.start,
  end: a.end < b.end ? a.end : b.end,
});

/** How a lease is priced, as the wire has it. */
export const wireTerms = (contract: ContractRow) => ({
  unitPrice: contract.unitPrice,
  freeMonths: contract.freeMonths,
  yearlyRise: contract.yearlyRise,
  deposit: contract.deposit === null ? null : fromFen(contract.deposit),
  stages: contract.stages ? stagesOf(contract) : null,
});

type Described = Pick<ContractRow, 'roomNumber' | 'areaSize' | 'unitPrice' | 'amount'>;

const termReaders: Record<string, (terms: Described) => string | null> = {
  房间号: ({ roomNumber }) => roomNumber,
  面积: ({ areaSize }) => areaSize && `${groupDigits(areaSize)} ㎡`,
  租金单价: ({ unitPrice }) => unitPrice && describeUnitPrice(unitPrice),
  合同金额: ({ amount }) => `${groupDigits(fromFen(amount))} 元`,
};

/** Such as `面积：300 ㎡ → 400 ㎡`. Empty when they are the same. */
export const termsBetween = (before: Described, after: Described): string =>
  Object.entries(termReaders)
    .filter(([, read]) => read(before) !== read(after))
    .map(([label, read]) => `${label}：${read(before) ?? '未填'} → ${read(after) ?? '未填'}`)
    .join('；');
