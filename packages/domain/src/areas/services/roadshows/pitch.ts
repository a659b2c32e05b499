import type { CalendarDate } from '../../../core/calendar/dates.ts';
import type { ActivityFacts } from '../activities/calls.ts';

export const PITCH_ROUNDS = ['种子轮', '天使轮', 'Pre-A轮', 'A轮', 'B轮', 'C轮及以后'] as const;
export type PitchRound = (typeof PITCH_ROUNDS)[number];

export const PITCH_STATES = ['waiting', 'approved', 'rejected', 'withdrawn', 'lapsed'] as const;
export type PitchState = (typeof PITCH_STATES)[number];

export const pitchStateLabels: Record<PitchState, string> = {
  waiting: '待审核',
  approved: '已入选',
  rejected: '未通过',
  withdrawn: '已撤回',
  lapsed: '已失效',
};

export const MAX_PITCH_FILES = 3;
export const MAX_PITCH_INTRODUCTION = 500;

type Stage = Pick<ActivityFacts, 'pitchLimit' | 'pitchNum' | 'ended' | 'eventDate' | 'calledOff'>;

const FULL = '路演名额已满';

/** Why no project can apply, or null. */
export function pitchObstacle({ pitchLimit, pitchNum, ended, calledOff }: Stage): string | null {
  if (pitchLimit === 0) return '该活动不是路演';
  if (calledOff) return '路演已取消';
  if (ended) return '路演申请已截止';
  return pitchNum >= pitchLimit ? FULL : null;
}

/** Why no further project can be approved, or null. The deadline binds applicants, not reviewers. */
export function pitchApprovalObstacle(roadshow: Stage, today: CalendarDate): string | null {
  if (roadshow.eventDate < today) return '路演已举办';
  return roadshow.pitchNum >= roadshow.pitchLimit ? FULL : null;
}

/** A place can be given back until the end of the roadshow's day. */
export const canWithdrawPitch = (
  { state, eventDate }: { state: PitchState; eventDate: CalendarDate },
  today: CalendarDate,
): boolean => state === 'waiting' || (state === 'approved' && eventDate >= today);
