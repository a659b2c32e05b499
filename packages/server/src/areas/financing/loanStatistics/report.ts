import type {
  LoanStatisticsFilters,
  LoanStatisticsReport,
  LoanTally,
  NamedLoanTally,
} from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { Context } from '../../../platform/backend/context.ts';
import { monthsOf } from '../../../platform/backend/monthsOf.ts';
import { Refusal } from '../../../platform/backend/refusal.ts';
import { viewerOf } from '../loans/viewer.ts';
import { monthOfSubmission, talliesBy } from './tallies.ts';

const NOTHING: LoanTally = {
  submitted: 0,
  passed: 0,
  refused: 0,
  open: 0,
  withdrawn: 0,
  credit: '0',
  accepted: '0',
};

const ranked = (
  records: { id: string; name: string }[],
  tallies: Map<string | null, LoanTally>,
): NamedLoanTally[] =>
  records
    .flatMap((record) => {
      const tally = tallies.get(record.id);
      return tally ? [{ ...record, ...tally }] : [];
    })
    .sort((a, b) => Number(b.credit) - Number(a.credit) || b.submitted - a.submitted);

export async function loanReport(
  context: Context,
  filters: LoanStatisticsFilters,
): Promise<LoanStatisticsReport> {
  const { db, level, bank } = await viewerOf(context);
  if (level === 1) throw new Refusal('forbidden', '没有权限执行此操作');
  if (level === 5 && !bank)
    throw new Refusal('forbidden', '当前账号还不属于任何银行，请联系园区管理员');
  const months = monthsOf(filters, context.now);
  const scope = { db, months, productId: filters.productId, bankId: bank?.id ?? filters.bankId };

  const byMonth = await talliesBy(scope, monthOfSubmission(months));
  const banks = db.selectFrom('banks').select(['id', 'name']).orderBy('id');
  const products = db
    .selectFrom('loanProducts')
    .select(['id', 'productName as name'])
    .orderBy('id');
  return {
    ownBank: bank?.name ?? null,
    total: (await talliesBy(scope, sql`cast('all' as text)`)).get('all') ?? NOTHING,
    months: months.map((id) => ({ id, name: id, ...(byMonth.get(id) ?? NOTHING) })),
    banks: ranked(await banks.execute(), await talliesBy(scope, sql.ref('d.bankId'))),
    products: ranked(await products.execute(), await talliesBy(scope, sql.ref('c.productId'))),
  };
}
