import type { RiskAlert, RiskKind } from '@biopark/domain/internal';
import { sql, type Expression } from 'kysely';
import type { Context } from '../../../platform/backend/context.ts';
import { modulesOffIn } from '../../../platform/backend/parkProfile.ts';
import type { Db } from '../../../platform/db/store.ts';
import { findingsOf } from './findings.ts';

export type FoundAlert = Omit<RiskAlert, 'companyName'> & { ruleId: string; subjectId: string };

/** The gravest first. */
async function rulesInForce(db: Db, kind?: RiskKind) {
  const rules = await db
    .selectFrom('riskRules')
    .selectAll()
    .where((eb) => eb.and({ enabled: 1, ...(kind && { kind }) }))
    .orderBy((eb) => eb('level', '=', 'severe'), 'desc')
    .orderBy('id')
    .execute();
  const safetyOff = (await modulesOffIn(db)).includes('safety');
  return rules.filter((rule) => !safetyOff || rule.kind !== 'hazards');
}

/**
 * What meets a rule now, severe first. A subject that meets several rules of a kind is listed once,
 * under the gravest. There is at most one alert for each company and kind, or for each contract.
 */
export async function currentAlerts(context: Context, kind?: RiskKind): Promise<FoundAlert[]> {
  const { db } = context;
  const stored = await db.selectFrom('riskAcknowledgements').selectAll().execute();
  const acknowledgements = new Map(stored.map((row) => [`${row.ruleId}:${row.subjectId}`, row]));

  const alerts = new Map<string, FoundAlert>();
  for (const rule of await rulesInForce(db, kind))
    for (const finding of await findingsOf(context, rule).worded()) {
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

/** How many of the current alerts nobody has acknowledged. Every page asks, so none is read or worded. */
export async function openAlertCount(context: Context): Promise<Expression<number>> {
  const rules = await rulesInForce(context.db);
  if (rules.length === 0) return sql.lit(0);
  // The least mark of a subject is its gravest rule's, and is odd if that alert was acknowledged.
  const marks = rules.map(
    (rule, place) => sql`
      select ${sql.lit(rule.kind)} as kind, found.subject_id,
        ${sql.lit(2 * place)} + case when seen.due_date >= found.due_date then 1 else 0 end as mark
      from ${findingsOf(context, rule).subjects} as found
      left join risk_acknowledgements as seen
        on seen.rule_id = ${rule.id} and seen.subject_id = found.subject_id`,
  );
  return sql`(select count(*) from (
    select 1 from (${sql.join(marks, sql` union all `)}) as marks
    group by kind, subject_id having min(mark) % 2 = 0) as open_alerts)`;
}
