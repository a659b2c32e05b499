import { groupDigits } from '../../../core/money/decimal.ts';
import type { RiskKind, RiskLevel, RiskRuleFields } from './calls.ts';

export const riskKindLabels: Record<RiskKind, string> = {
  arrears: '欠费',
  hazards: '隐患逾期',
  contracts: '合同到期',
};

export const riskLevelLabels: Record<RiskLevel, string> = { severe: '严重', ordinary: '一般' };

export const MAX_RISK_NOTE_LENGTH = 200;

/** A rule as a sentence. */
export const riskRuleText = ({ kind, days, minAmount, minCount }: RiskRuleFields): string =>
  ({
    arrears: `一家企业逾期 ${days} 天及以上的账单，欠费合计达到 ${groupDigits(minAmount ?? '0')} 元`,
    hazards: `一家企业逾期 ${days} 天及以上未整改的隐患，达到 ${minCount} 项`,
    contracts: `执行中的合同将在 ${days} 天内到期，且尚未续签`,
  })[kind];
