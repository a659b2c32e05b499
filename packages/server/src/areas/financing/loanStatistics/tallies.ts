import {
  addMonths,
  firstDayOf,
  fromFen,
  startOfParkDay,
  type LoanStatisticsFilters,
  type LoanTally,
} from '@biopark/domain/internal';
import { sql, type Expression } from 'kysely';
import type { Db } from '../../../platform/db/store.ts';

export interface TallyScope extends Pick<LoanStatisticsFilters, 'bankId' | 'productId'> {
  db: Db;
  /** Consecutive, and at least one. */
  months: readonly string[];
}

const startOf = (month: string) => startOfParkDay(firstDayOf(month));
const endOf = (month: string) => startOfParkDay(addMonths(firstDayOf(month), 1));

/** The month of submission in the park's time zone, in SQL that both databases read. */
export const monthOfSubmission = (months: readonly string[]) =>
  sql<string>`case ${sql.join(
    months.map((month) => sql`when l.submitted_at < ${endOf(month)} then ${sql.lit(month)}`),
    sql` `,
  )} end`;

const sumWhen = (condition: string, value = '1') =>
  sql.raw<number | string>(`sum(case when ${condition} then ${value} else 0 end)`);

/** A row for each product applied for and, once the first round has passed, for each of its banks. */
function linesOf({ db, months, bankId, productId }: TallyScope, group: Expression<string | null>) {
  let lines = db
    .selectFrom('loans as l')
    .innerJoin('loanChoices as c', 'c.loanId', 'l.id')
    .leftJoin('loanDecisions as d', (join) =>
      join.onRef('d.loanId', '=', 'l.id').onRef('d.productId', '=', 'c.productId'),
    )
    .select(sql<string | null>`${group}`.as('groupId'))
    .select(['l.id', 'l.state', 'd.state as bankState', 'd.creditFen', 'd.acceptedAt'])
    .where('l.submittedAt', '>=', startOf(months[0] ?? ''))
    .where('l.submittedAt', '<', endOf(months.at(-1) ?? ''));
  if (bankId !== undefined) lines = lines.where('d.bankId', '=', bankId);
  if (productId) lines = lines.where('c.productId', '=', productId);
  return lines;
}

const OFFERED = 'bank_state = 1004 and state != 1010';

/**
 * Tallies the applications of each group. An outcome is read from the group's own decisions, never
 * from the application's overall state, so that one bank's figures tell nothing of another's.
 */
export async function talliesBy(
  scope: TallyScope,
  group: Expression<string | null>,
): Promise<Map<string | null, LoanTally>> {
  const applications = scope.db
    .selectFrom(linesOf(scope, group).as('lines'))
    .select([
      'groupId',
      sql<string>`case
        when state = 1010 then 'withdrawn'
        when ${sumWhen(OFFERED)} > 0 then 'passed'
        when state = 1003 then 'refused'
        when count(bank_state) > 0 and ${sumWhen('bank_state != 1005')} = 0 then 'refused'
        else 'open' end`.as('outcome'),
      sumWhen(OFFERED, 'credit_fen').as('credit'),
      sumWhen(`${OFFERED} and accepted_at is not null`, 'credit_fen').as('accepted'),
    ])
    .groupBy(['groupId', 'id', 'state']);
  const rows = await scope.db
    .selectFrom(applications.as('applications'))
    .select(({ fn }) => [
      'groupId',
      fn.countAll().as('submitted'),
      sumWhen("outcome = 'passed'").as('passed'),
      sumWhen("outcome = 'refused'").as('refused'),
      sumWhen("outcome = 'open'").as('open'),
      sumWhen("outcome = 'withdrawn'").as('withdrawn'),
      fn.sum('credit').as('credit'),
      fn.sum('accepted').as('accepted'),
    ])
    .groupBy('groupId')
    .execute();
  return new Map(
    rows.map((row) => [
      row.groupId,
      {
        submitted: Number(row.submitted),
        passed: Number(row.passed),
        refused: Number(row.refused),
        open: Number(row.open),
        withdrawn: Number(row.withdrawn),
        credit: fromFen(Number(row.credit), '万元'),
        accepted: fromFen(Number(row.accepted), '万元'),
      },
    ]),
  );
}
