import { parseMonth } from '../calendar/parseDate.ts';
import { parsedText } from './fields.ts';
import { monthOfDay } from '../calendar/months.ts';

/** As `yyyy.MM`. */
export const monthField = (label = '月份') => parsedText(label, parseMonth, monthOfDay);

/** A list's `startM` and `endM`, each `yyyy.MM` and optional. */
export const monthRangeFields = () => ({
  startM: monthField('开始月份'),
  endM: monthField('结束月份').test(
    'order',
    '结束月份不能早于开始月份',
    (end, { parent }) => !end || !parent.startM || end >= parent.startM,
  ),
});
