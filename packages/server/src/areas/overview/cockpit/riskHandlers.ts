import {
  formatInstant,
  fromFen,
  riskCalls as calls,
  riskRuleText,
  toFen,
  type RiskRule,
  type RiskRuleFields,
} from '@biopark/domain/internal';
import {
  idSchema,
  pagingSchema,
  riskAcknowledgementSchema,
  riskAlertQuerySchema,
  riskRuleSchema,
  riskRuleStatusSchema,
} from '@biopark/domain/internal/schemas';
import { editableList } from '../../../platform/backend/editableList.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { invalidFields, Refusal, rowById } from '../../../platform/backend/refusal.ts';
import { countOf, listOf, pageOf } from '../../../platform/db/queries.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { companiesMatching } from '../../people/index.ts';
import { currentAlerts } from './alerts.ts';
import type { RuleRow } from './tables.ts';

/** Each rule costs a query whenever the alerts are counted. */
const MAX_RULES = 12;

const allRules = (db: Db) => db.selectFrom('riskRules').selectAll();

const ruleById = (db: Db, id: string) => rowById(allRules(db), id, '该规则');

const toRule = ({ threshold, enabled, ...rule }: RuleRow): RiskRule => ({
  ...rule,
  minAmount: rule.kind === 'arrears' ? fromFen(threshold) : null,
  minCount: rule.kind === 'hazards' ? threshold : null,
  enabled: enabled === 1,
});

async function columnsOf(db: Db, id: string, fields: RiskRuleFields) {
  const { kind, level, days, minAmount, minCount } = fields;
  const condition = { kind, days, threshold: minAmount ? toFen(minAmount) : (minCount ?? 0) };
  const twins = allRules(db).where((eb) => eb.and(condition));
  if (await countOf(twins.where('id', '!=', id)))
    throw invalidFields({ days: '已有条件相同的规则' });
  return { ...condition, level };
}

const aboutRule = (id: string, rule: RiskRuleFields) =>
  ({ subject: 'riskRule', subjectId: id, note: riskRuleText(rule) }) as const;

export const riskHandlers = [
  handle(calls.alerts, {
    title: '风险预警列表',
    sorts: [
      'companyName',
      'level',
      'kind',
      { state: ({ acknowledgement }) => Boolean(acknowledgement) },
    ],
    access: 'cockpit.view',
    input: riskAlertQuerySchema,
    async run(context, { state, kind, level, companyName, pageNum, pageSize }) {
      const companies = await companiesMatching(context.db, {
        name: companyName,
        withOutside: true,
      }).execute();
      const names = new Map(companies.map(({ id, name }) => [id, name]));
      const alerts = (await currentAlerts(context, kind))
        .filter(({ companyId }) => names.has(companyId))
        .map(({ ruleId: _rule, subjectId: _subject, ...alert }) => ({
          ...alert,
          companyName: names.get(alert.companyId) ?? '',
        }))
        .filter((alert) => !state || (state === 'open') === !alert.acknowledgement)
        .filter((alert) => !level || alert.level === level);
      return pageOf(alerts, { pageNum, pageSize });
    },
  }),

  handle(calls.acknowledge, {
    title: '确认风险预警',
    access: 'cockpit.view',
    input: riskAcknowledgementSchema,
    async run(context, { id, dueDate, note }) {
      const { db, now, user } = context;
      const alert = (await currentAlerts(context)).find((one) => one.id === id);
      if (!alert) throw new Refusal('conflict', '该预警已解除或已变化，请刷新列表');
      if (alert.acknowledgement) {
        const { by, at } = alert.acknowledgement;
        throw new Refusal('conflict', `该预警已由${by}于 ${formatInstant(at)} 确认`);
      }
      if (alert.dueDate > dueDate)
        throw new Refusal('conflict', '该预警有了新的情况，请刷新列表后再确认');

      const { ruleId, subjectId } = alert;
      const seen = {
        dueDate: alert.dueDate,
        note,
        acknowledgedBy: user.realname,
        acknowledgedAt: now.toISOString(),
      };
      await db
        .insertInto('riskAcknowledgements')
        .values({ ruleId, subjectId, ...seen })
        .onConflict((clash) => clash.columns(['ruleId', 'subjectId']).doUpdateSet(seen))
        .execute();
      context.log({ subject: 'riskAlert', subjectId, note: `${alert.summary}。${note}` });
    },
  }),

  handle(calls.rules, {
    title: '预警规则列表',
    sorts: ['level', 'kind', 'enabled'],
    access: 'cockpit.view',
    input: pagingSchema,
    run: ({ db }, paging) =>
      listOf(allRules(db).orderBy('kind').orderBy('level', 'desc').orderBy('id'), paging, toRule),
  }),

  ...editableList(
    { add: calls.addRule, edit: calls.editRule },
    {
      table: 'riskRules',
      noun: '规则',
      titles: { add: '添加预警规则', edit: '修改预警规则' },
      subject: 'riskRule',
      access: 'risk.manage',
      schema: riskRuleSchema,
      async columns({ db }, fields, id, stored) {
        if (!stored && (await countOf(allRules(db))) >= MAX_RULES)
          throw new Refusal('invalid', `最多设置${MAX_RULES}条规则，请先删除不用的规则`);
        if (stored && stored.kind !== fields.kind)
          throw invalidFields({ kind: '规则的类型不能修改' });
        return columnsOf(db, id, fields);
      },
      initial: { enabled: 1 },
      describe: riskRuleText,
    },
  ),

  handle(calls.enableRule, {
    title: '启用或停用预警规则',
    access: 'risk.manage',
    input: riskRuleStatusSchema,
    async run({ db, log }, { id, enabled }) {
      const rule = toRule(await ruleById(db, id));
      await updateRow(db, 'riskRules', id, { enabled: enabled ? 1 : 0 });
      log({ ...aboutRule(id, rule), action: enabled ? '启用预警规则' : '停用预警规则' });
    },
  }),

  handle(calls.deleteRule, {
    title: '删除预警规则',
    access: 'risk.manage',
    input: idSchema,
    async run({ db, log }, { id }) {
      log(aboutRule(id, toRule(await ruleById(db, id))));
      await db.deleteFrom('riskAcknowledgements').where('ruleId', '=', id).execute();
      await db.deleteFrom('riskRules').where('id', '=', id).execute();
    },
  }),
];
