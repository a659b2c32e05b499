import type { SuggestionChannel } from './calls.ts';

export const suggestionLimits = {
  theme: 50,
  suggestion: 1000,
  remark: 200,
  reply: 200,
  /** The ids of a selection travel in the address, which proxies limit to about 8 kB. */
  exportedSelection: 200,
} as const;

export const SUGGESTION_CATEGORIES: readonly string[] = [
  '物业服务',
  '政策服务',
  '金融服务',
  '技术平台',
  '园区配套',
  '其他',
];

interface Wording {
  name: string;
  /** What staff do with one: 回复 gives 待回复 and 已回复. */
  verb: string;
  /** What their answer is called. */
  answer: string;
}

export const suggestionWording: Record<SuggestionChannel, Wording> = {
  general: { name: '建议/投诉', verb: '回复', answer: '回复内容' },
  service: { name: '服务建议', verb: '处理', answer: '处理结果' },
};

export const suggestionStateLabel = (channel: SuggestionChannel, reply: string | null): string =>
  (reply === null ? '待' : '已') + suggestionWording[channel].verb;
