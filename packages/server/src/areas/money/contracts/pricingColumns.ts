import {
  rentOfTerms,
  termsProblem,
  toFen,
  type ContractInput,
  type LeaseTerms,
} from '@biopark/domain/internal';
import { invalidFields } from '../../../platform/backend/refusal.ts';
import type { StoredContract } from './contractQueries.ts';

/** In fen. With a unit price it is the sum of the periods. */
export const amountOf = (terms: LeaseTerms): number =>
  terms.unitPrice ? rentOfTerms(terms).total() : toFen(terms.contractAmount ?? '0');

export function pricingFrom(input: ContractInput, areaSize: string | null) {
  const terms = { ...input, areaSize };
  const problem = termsProblem(terms);
  if (problem) throw invalidFields({ [problem.field]: problem.message });
  return {
    areaSize,
    amount: amountOf(terms),
    unitPrice: input.unitPrice ?? null,
    freeMonths: input.freeMonths ?? null,
    yearlyRise: input.yearlyRise ?? null,
    deposit: input.deposit ? toFen(input.deposit) : null,
  };
}

/** An edit of an approved lease may leave out what prices it, since none of that can change. */
export const pricingKept = (
  input: ContractInput,
  areaSize: string | null,
  stored: StoredContract,
) => ({
  areaSize: stored.unitPrice ? (input.areaSize ?? stored.areaSize) : areaSize,
  amount: input.unitPrice ? stored.amount : toFen(input.contractAmount ?? '0'),
  unitPrice: input.unitPrice ?? stored.unitPrice,
  freeMonths: input.freeMonths ?? stored.freeMonths,
  yearlyRise: input.yearlyRise ?? stored.yearlyRise,
  deposit: input.deposit ? toFen(input.deposit) : stored.deposit,
});
