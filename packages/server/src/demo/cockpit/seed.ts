import { addDays } from '@biopark/domain/internal';
import { hazardsMatching } from '../../areas/operations/safety/safetyQueries.ts';
import { newId } from '../../platform/db/ids.ts';
import { insertAll } from '../../platform/db/queries.ts';
import type { DemoPark } from '../demoPark.ts';

const RULES = [
  { kind: 'hazards', level: 'severe', days: 1, threshold: 1, enabled: 1 },
  { kind: 'arrears', level: 'severe', days: 60, threshold: 5_000_000, enabled: 1 },
  { kind: 'arrears', level: 'ordinary', days: 30, threshold: 2_000_000, enabled: 1 },
  { kind: 'contracts', level: 'ordinary', days: 90, threshold: 0, enabled: 1 },
  { kind: 'contracts', level: 'severe', days: 15, threshold: 0, enabled: 0 },
] as const;

export async function seedRiskRules({ db, now, today, users }: DemoPark): Promise<void> {
  const rules = RULES.map((rule) => ({ ...rule, id: newId(now), version: 1 }));
  await insertAll(db, 'riskRules', rules);

  const overdue = hazardsMatching({ db, now }, { stage: 'overdue' });
  const [late, rule, officer] = [
    await overdue.limit(1).executeTakeFirst(),
    rules[0],
    users.get('service'),
  ];
  if (!late || !rule || !officer) return;
  await insertAll(db, 'riskAcknowledgements', [
    {
      ruleId: rule.id,
      subjectId: late.companyId,
      dueDate: addDays(today, -1),
      note: '已联系企业负责人，承诺本周内完成整改',
      acknowledgedBy: officer.realname,
      acknowledgedAt: now.toISOString(),
    },
  ]);
}
