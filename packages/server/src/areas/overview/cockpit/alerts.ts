import {
  addDays,
  fromFen,
  groupDigits,
  parkDate,
  type CalendarDate,
  type RiskAlert,
  type RiskKind,
} from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { Context } from '../../../platform/backend/context.ts';
import { modulesOffIn } from '../../../platform/backend/parkProfile.ts';
import { contractsMatching, overdueBills } from '../../money/index.ts';
import { hazardsMatching } from '../../operations/index.ts';
import { companiesMatching } from '../../people/index.ts';
import type { RuleRow } from './tables.ts';

type Finding = Pick<RiskAlert, 'companyId' | 'summary' | 'dueDate' | 'link'> & {
  subjectId: string;
};

/** Each gives what meets a rule, the most pressing first. */
const finders: Record<
  RiskKind,
  (context: Context, rule: RuleRow, today: CalendarDate) => Promise<Finding[]>
> = {
  async arrears(context, { days, threshold }, today) {
    const owed = sql<number>`sum(cost - paid)`;
    const rows = await overdueBills(context, {})
      .where('payDate', '<=', addDays(today, -days))
      .select([
        'companyId',
        owed.as('fen'),
        sql<number>`count(*)`.as('bills'),
        sql<CalendarDate>`max(pay_date)`.as('dueDate'),
      ])
      .groupBy('companyId')
      .having(owed, '>=', threshold)
      .orderBy(owed, 'desc')
      .orderBy('companyId')
      .execute();
    return rows.map(({ companyId, dueDate, bills, fen }) => ({
      subjectId: companyId,
      companyId,
      dueDate,
      summary: `${bills} 笔账单逾期 ${days} 天及以上，欠费 ${groupDigits(fromFen(fen))} 元`,
      link: `/arrears?companyId=${companyId}`,
    }));
  },

  async hazards(context, { days, threshold }, today) {
    const count = sql<number>`count(*)`;
    const rows = await hazardsMatching(context, { stage: 'overdue' })
      .where('hazards.deadline', '<=', addDays(today, -days))
      .clearSelect()
      .clearOrderBy()
      .select([
        'inspections.companyId',
        count.as('hazards'),
        sql<CalendarDate>`max(hazards.deadline)`.as('dueDate'),
      ])
      .groupBy('inspections.companyId')
      .having(count, '>=', threshold)
      .orderBy(count, 'desc')
      .orderBy('inspections.companyId')
      .execute();
    return rows.map(({ companyId, dueDate, hazards }) => ({
      subjectId: companyId,
      companyId,
      dueDate,
      summary: `${hazards} 项隐患逾期 ${days} 天及以上，仍未整改`,
      link: `/safetyRecordManage?stage=overdue&companyId=${companyId}`,
    }));
  },

  async contracts(context, { days }, today) {
    const rows = await contractsMatching(context, { contractStatusKey: 'active' })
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
      .select(['contracts.id', 'contracts.companyId', 'contractNo', 'roomNumber', 'endDate'])
      .clearOrderBy()
      .orderBy('contracts.endDate')
      .orderBy('contracts.id')
      .execute();
    return rows.map(({ id, companyId, contractNo, roomNumber, endDate }) => ({
      subjectId: id,
      companyId,
      dueDate: endDate,
      summary: `合同 ${contractNo}（${roomNumber}）将于 ${endDate} 到期，尚未续签`,
      link: `/contractManage?contractNo=${encodeURIComponent(contractNo)}`,
    }));
  },
};

export type FoundAlert = Omit<RiskAlert, 'companyName'> & { ruleId: string; subjectId: string };

/**
 * What meets a rule now, severe first. A subject that meets several rules of a kind is listed once,
 * under the gravest. There is at most one alert for each company and kind, or for each contract.
 */
export async function currentAlerts(context: Context, kind?: RiskKind): Promise<FoundAlert[]> {
  const { db, now } = context;
  const rules = await db
    .selectFrom('riskRules')
    .selectAll()
    .where((eb) => eb.and({ enabled: 1, ...(kind && { kind }) }))
    .orderBy((eb) => eb('level', '=', 'severe'), 'desc')
    .orderBy('id')
    .execute();
  const stored = await db.selectFrom('riskAcknowledgements').selectAll().execute();
  const acknowledgements = new Map(stored.map((row) => [`${row.ruleId}:${row.subjectId}`, row]));

  const safetyOff = (await modulesOffIn(db)).includes('safety');

  const alerts = new Map<string, FoundAlert>();
  for (const rule of rules.filter((one) => !safetyOff || one.kind !== 'hazards'))
    for (const finding of await finders[rule.kind](context, rule, parkDate(now))) {
      if (alerts.has(rule.kind + finding.subjectId)) continue;
      const id = `${rule.id}:${finding.subjectId}`;
      const seen = acknowledgements.get(id);
      alerts.set(rule.kind + finding.subjectId, {
        id,
        ruleId: rule.id,
        kind: rule.kind,
        level: rule.level,
        acknowledgement:
          seen && seen.dueDate >= finding.dueDate
            ? { by: seen.acknowledgedBy, at: seen.acknowledgedAt, note: seen.note }
            : null,
        ...finding,
      });
    }
  return [...alerts.values()];
}
