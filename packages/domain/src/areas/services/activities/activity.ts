import type { Activity, ActivityFacts } from './calls.ts';

export const activityReviewLabels = { 0: '未审核', 1: '已通过', [-1]: '未通过' };

export const genderLabels = { 1: '男', 2: '女' };

export const activityStatusLabel = ({
  ended,
  calledOff,
}: Pick<ActivityFacts, 'ended' | 'calledOff'>): string =>
  calledOff ? '已取消' : ended ? '已结束' : '进行中';

export const activityReviewLabel = ({
  isCheck,
  lapsed,
}: Pick<Activity, 'isCheck' | 'lapsed'>): string =>
  lapsed ? '已失效' : activityReviewLabels[isCheck];

/** A published activity can be called off until the end of its day. */
export const canCallOff = ({ isCheck, calledOff, eventDate }: Activity, today: string): boolean =>
  isCheck === 1 && !calledOff && eventDate >= today;

export const placesLeft = ({ peopleLimit, personNum }: ActivityFacts): number =>
  Math.max(0, peopleLimit - personNum);

/** Why a party of this size cannot sign up, or null. */
export function signUpObstacle(activity: ActivityFacts, people: number): string | null {
  if (activity.calledOff) return '活动已取消';
  if (activity.ended) return '报名已截止';
  const left = placesLeft(activity);
  if (left === 0) return '名额已满';
  return people > left ? `名额不足，仅剩${left}个` : null;
}
