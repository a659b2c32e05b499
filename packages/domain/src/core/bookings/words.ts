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
