import {
  addDays,
  AGE_BANDS,
  ageBands,
  fromFen,
  parkDate,
  type AgeBand,
  type ArrearsFilters,
  type ArrearsTotals,
  type CompanyArrears,
} from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { Context } from '../../../platform/backend/context.ts';
import { creditsOf } from '../billing/credit.ts';
import { billsInScope } from './scope.ts';

type FenByBand = Record<AgeBand, number>;

const overdueOf = (fen: FenByBand) => AGE_BANDS.reduce((sum, band) => sum + fen[band], 0);

const byBand = <Value>(valueOf: (band: AgeBand) => Value) =>
  Object.fromEntries(AGE_BANDS.map((band) => [band, valueOf(band)])) as Record<AgeBand, Value>;

const toAgeing = (fen: FenByBand) => ({
  ...byBand((band) => fromFen(fen[band])),
  overdue: fromFen(overdueOf(fen)),
});

/** For each company with a bill in scope, what it owes by age. One bill's surplus never hides another's debt. */
async function owedByCompany(context: Context, filters: ArrearsFilters) {
  const today = parkDate(context.now);
  const owedIn = (band: AgeBand) => {
    const { from, to } = ageBands[band];
    const oldest = to ? addDays(today, -to) : '';
    return sql<number>`sum(case when paid < cost and pay_date >= ${oldest} and pay_date <= ${addDays(today, -from)} then cost - paid else 0 end)`;
  };
  const named = Boolean(filters.companyId || filters.companyName);
  const rows = await billsInScope(context, filters)
    .$if(!named, (bills) => bills.whereRef('paid', '<', 'cost'))
    .select([
      'companyId',
      sql<number>`sum(case when paid < cost then cost - paid else 0 end)`.as('owed'),
      sql<number>`sum(case when paid < cost and pay_date is null then cost - paid else 0 end)`.as(
        'undated',
      ),
      sql<number>`sum(case when paid < cost and pay_date < ${today} then 1 else 0 end)`.as(
        'overdueBills',
      ),
    ])
    .select(AGE_BANDS.map((band) => owedIn(band).as(band)))
    .groupBy('companyId')
    .execute();
  return rows.filter((row) =>
    filters.band ? row[filters.band] > 0 : named || row.overdueBills > 0 || row.undated > 0,
  );
}

/** The largest debt first. A park's companies are few enough to sort and page here. */
export async function arrearsOf(
  context: Context,
  filters: ArrearsFilters,
): Promise<{ rows: CompanyArrears[]; summary: ArrearsTotals }> {
  const owed = await owedByCompany(context, filters);
  const companies = await context.db
    .selectFrom('companies')
    .leftJoin('arrearsFollowUps', 'arrearsFollowUps.companyId', 'companies.id')
    .select(['id', 'name', 'arrearsFollowUps.note', 'noteVersion', 'remindedAt', 'reminders'])
    .execute();
  const companyById = new Map(companies.map((company) => [company.id, company]));
  const credits = await creditsOf(context.db);

  const rows = owed
    .sort((a, b) => overdueOf(b) - overdueOf(a) || (a.companyId < b.companyId ? -1 : 1))
    .map((row): CompanyArrears => {
      const company = companyById.get(row.companyId);
      const credit = credits.get(row.companyId) ?? 0;
      return {
        id: row.companyId,
        companyName: company?.name ?? '',
        ...toAgeing(row),
        overdueBills: row.overdueBills,
        notDue: fromFen(row.owed - row.undated - overdueOf(row)),
        undated: fromFen(row.undated),
        ...(credit > 0 && { credit: fromFen(credit) }),
        remindedAt: company?.remindedAt ?? null,
        reminders: company?.reminders ?? 0,
        note: company?.note ?? null,
        noteVersion: company?.noteVersion ?? 0,
      };
    });
  const summary = {
    companyNum: owed.filter(({ overdueBills }) => overdueBills > 0).length,
    undated: fromFen(owed.reduce((sum, { undated }) => sum + undated, 0)),
    ...toAgeing(byBand((band) => owed.reduce((sum, row) => sum + row[band], 0))),
  };
  return { rows, summary };
}
