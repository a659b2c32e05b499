import type { CalendarDate } from '../../../core/calendar/dates.ts';
import { workflowOf } from '../../../core/workflow/workflow.ts';

export const HAZARD_TYPES = [
  '安全管理资料',
  '用电安全',
  '设施设备',
  '特种设备',
  '危化品储存及使用',
  '消防安全',
  '作业场所及管理',
  '其他',
] as const;

export type HazardType = (typeof HAZARD_TYPES)[number];

export const CORRECT_STATES = ['未整改', '已整改', '无问题'] as const;

/** A hazard's state as staff can set it by hand or from a sheet. */
export type CorrectState = (typeof CORRECT_STATES)[number];

/** `answered` waits for the inspector; `returned` is open again after a proof that fell short. */
export type HazardState = 'open' | 'answered' | 'returned' | 'rectified' | 'clear';

export const hazardStateLabels: Record<HazardState, string> = {
  open: '未整改',
  answered: '待复查',
  returned: '已退回',
  rectified: '已整改',
  clear: '无问题',
};

/** The states in which the company has to act. */
export const OWED_HAZARD_STATES: readonly HazardState[] = ['open', 'returned'];

export const MAX_HAZARDS = 100;
export const MAX_HAZARD_TEXT_LENGTH = 200;

/** A proof counts only once the inspector has accepted it. */
export const correctStateOf = (state: HazardState): CorrectState =>
  state === 'rectified' ? '已整改' : state === 'clear' ? '无问题' : '未整改';

/** The state after staff choose one by hand. Choosing what it shows already keeps a waiting proof. */
export function hazardStateAfter(chosen: CorrectState, state: HazardState = 'open'): HazardState {
  if (correctStateOf(state) === chosen) return state;
  return chosen === '已整改' ? 'rectified' : chosen === '无问题' ? 'clear' : 'open';
}

/** Whole days past the deadline while the company has to act; the deadline day itself gives 0. */
export function hazardOverdueDays(
  state: HazardState,
  deadline: CalendarDate | null,
  today: CalendarDate,
): number {
  if (!deadline || !OWED_HAZARD_STATES.includes(state)) return 0;
  return Math.max(0, (Date.parse(today) - Date.parse(deadline)) / 86_400_000);
}

export const hazardFlow = /* @__PURE__ */ workflowOf('隐患', hazardStateLabels, {
  answer: {
    from: OWED_HAZARD_STATES,
    to: 'answered',
    action: '提交整改证明',
    verb: '提交整改证明',
  },
  accept: { from: ['answered'], to: 'rectified', action: '复查通过', verb: '复查通过' },
  sendBack: { from: ['answered'], to: 'returned', action: '退回整改', verb: '退回整改' },
});
