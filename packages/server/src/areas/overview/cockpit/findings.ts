import {
  addDays,
  fromFen,
  groupDigits,
  parkDate,
  type CalendarDate,
  type RiskAlert,
  type RiskKind,
} from '@biopark/domain/internal';
import { sql, type Expression, type SelectQueryBuilder } from 'kysely';
import type { Context } from '../../../platform/backend/context.ts';
import { contractsMatching, overdueBills } from '../../money/index.ts';
import { hazardsMatching } from '../../operations/index.ts';
import { companiesMatching } from '../../people/index.ts';
import type { RuleRow } from './tables.ts';

type Subject = Pick<RiskAlert, 'companyId' | 'dueDate'> & { subjectId: string };
type Words = Pick<RiskAlert, 'summary' | 'link'>;

/** What meets a rule. */
interface Findings {
  /** Selects at least a `Subject` for each, in no order. */
  subjects: Expression<unknown>;
  /** The most pressing first. */
  worded(): Promise<(Subject & Words)[]>;
}

const findingsIn = <Schema, Table extends keyof Schema, Row extends Subject>(
  query: SelectQueryBuilder<Schema, Table, Row>,
  words: (row: Row) => Words,
): Findings => ({
  subjects: query.clearOrderBy(),
  worded: async () =>
    ((await query.execute()) as Row[]).map((row) => ({
      subjectId: row.subjectId,
      companyId: row.companyId,
      dueDate: row.dueDate,
      ...words(row),
    })),
});

const finders: Record<
  RiskKind,
  (context: Context, rule: RuleRow, today: CalendarDate) => Findings
> = {
  arrears(context, { days, threshold }, today) {
    const owed = sql<number>`sum(cost - paid)`;
    const companies = overdueBills(context, {})
      .where('payDate', '<=', addDays(today, -days))
      .select([
        'companyId as subjectId',
        'companyId',
        owed.as('fen'),
        sql<number>`count(*)`.as('bills'),
        sql<CalendarDate>`max(pay_date)`.as('dueDate'),
      ])
      .groupBy('companyId')
      .having(owed, '>=', threshold)
      .orderBy(owed, 'desc')
      .orderBy('companyId');
    return findingsIn(companies, ({ companyId, bills, fen }) => ({
      summary: `${bills} 笔账单逾期 ${days} 天及以上，欠费 ${groupDigits(fromFen(fen))} 元`,
      link: `/arrears?companyId=${companyId}`,
    }));
  },

  hazards(context, { days, threshold }, today) {
    const count = sql<number>`count(*)`;
    const companies = hazardsMatching(context, { stage: 'overdue' })
      .where('hazards.deadline', '<=', addDays(today, -days))
      .clearSelect()
      .clearOrderBy()
      .select([
        'inspections.companyId as subjectId',
        'inspections.companyId',
        count.as('hazards'),
        sql<CalendarDate>`max(hazards.deadline)`.as('dueDate'),
      ])
      .groupBy('inspections.companyId')
      .having(count, '>=', threshold)
      .orderBy(count, 'desc')
      .orderBy('inspections.companyId');
    return findingsIn(companies, ({ companyId, hazards }) => ({
      summary: `${hazards} 项隐患逾期 ${days} 天及以上，仍未整改`,
      link: `/safetyRecordManage?stage=overdue&companyId=${companyId}`,
    }));
  },

  contracts(context, { days }, today) {
    const ending = contractsMatching(context, { contractStatusKey: 'active' })
      .where('contracts.endDate', '<=', addDays(today, days))
      .where('contracts.terminatedOn', 'is', null)
      .where(
        'contracts.companyId',
        'not in',
        companiesMatching(context.db, { state: 'movedOut' })
          .clearSelect()
          .clearOrderBy()
          .select('id'),
      )
      .where(({ not, exists, selectFrom }) =>
        not(
          exists(
            selectFrom('contracts as renewal')
              .select('renewal.id')
              .whereRef('renewal.companyId', '=', 'contracts.companyId')
              .where((eb) =>
                eb('renewal.roomNumber', '=', eb.ref('contracts.roomNumber')).or(
                  'renewal.renewsId',
                  '=',
                  eb.ref('contracts.id'),
                ),
              )
              .whereRef('renewal.endDate', '>', 'contracts.endDate')
              .where('renewal.reviewState', '=', 1)
              .where('renewal.terminatedOn', 'is', null),
          ),
        ),
      )
      .clearSelect()
      .select([
        'contracts.id as subjectId',
        'contracts.companyId',
        'contractNo',
        'roomNumber',
        'endDate as dueDate',
      ])
      .clearOrderBy()
      .orderBy('contracts.endDate')
      .orderBy('contracts.id');
    return findingsIn(ending, ({ contractNo, roomNumber, dueDate }) => ({
      summary: `合同 ${contractNo}（${roomNumber}）将于 ${dueDate} 到期，尚未续签`,
      link: `/contractManage?contractNo=${encodeURIComponent(contractNo)}`,
    }));
  },
};

export const findingsOf = (context: Context, rule: RuleRow): Findings =>
  finders[rule.kind](context, rule, parkDate(context.now));
