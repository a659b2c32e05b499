import { parkDate, type ArrearsFilters } from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { companiesNamed, owing, visibleBills } from '../billing/billQueries.ts';

/** The bills of all families that the caller may see and the filters ask for. */
export function billsInScope(
  context: Context,
  { companyId, companyName, family }: Omit<ArrearsFilters, 'band'>,
) {
  let bills = visibleBills(context);
  if (family) bills = bills.where('family', '=', family);
  if (companyId) bills = bills.where('companyId', '=', companyId);
  if (companyName) bills = bills.where('companyId', 'in', companiesNamed(context.db, companyName));
  return bills;
}

export const overdueBills = (context: Context, filters: Omit<ArrearsFilters, 'band'>) =>
  billsInScope(context, filters).where(owing).where('payDate', '<', parkDate(context.now));
