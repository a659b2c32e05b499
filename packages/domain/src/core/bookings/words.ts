import { workflowOf } from '../workflow/workflow.ts';
import type { BookingWords } from './booking.ts';

export const orderWords: BookingWords = {
  accept: '接受',
  reject: '拒绝',
  statuses: { 0: '待处理', 1: '已接受', 2: '已拒绝', 3: '已取消', 4: '已结束', 5: '已失效' },
};

export const reservationWords: BookingWords = {
  accept: '通过',
  reject: '驳回',
  statuses: { 0: '待审核', 1: '已通过', 2: '已驳回', 3: '已取消', 4: '已结束', 5: '已失效' },
};

export const bookingFlow = ({ accept, reject, statuses }: BookingWords) =>
  workflowOf('预约', statuses, {
    accept: { from: [0], to: 1, action: `${accept}预约`, verb: accept },
    reject: { from: [0], to: 2, action: `${reject}预约`, verb: reject },
    cancel: { from: [0, 1], to: 3, action: '取消预约', verb: '取消' },
    end: { from: [1], to: 4, action: '结束会议', verb: '结束' },
    amend: { from: [4], action: '更正结算', verb: '更正结算' },
    // A booking reads as lapsed before its lapse is stored.
    lapse: { from: [0, 5], to: 5, action: '预约失效' },
  });

export type BookingStep = keyof ReturnType<typeof bookingFlow>['steps'];
