import type { Area } from '../../../platform/backend/area.ts';
import { noticeHandlers } from './handlers.ts';
import { myMoneyHandlers } from './myMoney.ts';
import { textNotices } from './noticeTexts.ts';

export const noticesArea: Area = {
  handlers: [...noticeHandlers, ...myMoneyHandlers],
  chores: [textNotices],
};
