import { boolean, object } from 'yup';
import { countField } from '../../../core/validation/countField.ts';
import {
  amountField,
  choiceField,
  idField,
  optionalDate,
  optionalId,
  optionalText,
  pagingFields,
  requiredText,
} from '../../../core/validation/fields.ts';
import type { RiskKind, RiskLevel } from './calls.ts';
import { MAX_RISK_NOTE_LENGTH, riskKindLabels, riskLevelLabels } from './risk.ts';

const kind = () => choiceField('类型', Object.keys(riskKindLabels) as RiskKind[]);
const level = () => choiceField('级别', Object.keys(riskLevelLabels) as RiskLevel[]);

export const riskRuleSchema = object({
  kind: kind().required('请选择类型'),
  level: level().required('请选择级别'),
  days: countField('天数', 999).required('请输入天数'),
  minAmount: amountField('欠费金额').when('kind', ([chosen], amount) =>
    chosen === 'arrears' ? amount.required('请输入欠费金额') : amount.strip(),
  ),
  minCount: countField('隐患数量', 999).when('kind', ([chosen], count) =>
    chosen === 'hazards' ? count.required('请输入隐患数量') : count.strip(),
  ),
});

export const riskRuleStatusSchema = object({
  id: idField(),
  enabled: boolean().label('是否启用').required('请选择是否启用'),
});

export const riskAlertQuerySchema = object({
  ...pagingFields(),
  state: choiceField('状态', ['open', 'acknowledged'] as const),
  kind: kind(),
  level: level(),
  companyName: optionalText('企业名称', 100),
});

export const riskAcknowledgementSchema = object({
  id: optionalText('编号', 130).required('缺少记录编号'),
  dueDate: optionalDate('到期日').required('缺少到期日，请刷新后重试'),
  note: requiredText('处理说明', MAX_RISK_NOTE_LENGTH),
});

export const companyBoardQuerySchema = object({ companyId: optionalId() });

export const recordSearchSchema = object({ keyword: requiredText('关键字', 100) });
