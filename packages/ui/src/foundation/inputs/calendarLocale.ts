import type { Locale } from 'date-fns';
import { zhCN } from 'date-fns/locale/zh-CN';
import type { Say } from '../theme/wording.tsx';

const FIELDS: Record<string, string> = {
  '{year}': 'y',
  '{month}': 'M',
  '{day}': 'd',
  '{weekday}': 'EEEE',
};

/** A text with values as a date-fns pattern, whose literal parts stand in quotes. */
const patternOf = (text: string) =>
  text
    .split(/(\{\w+\})/)
    .map((part) => FIELDS[part] ?? (part && `'${part.replaceAll("'", "''")}'`))
    .join('');

/** The Chinese calendar, with its names of days and months in the host's words. */
export const calendarLocale = (say: Say): Locale => ({
  ...zhCN,
  localize: {
    ...zhCN.localize,
    day: (day, options) => say(zhCN.localize.day(day, options)),
    month: (month, options) => say(zhCN.localize.month(month, options)),
  },
  formatLong: {
    ...zhCN.formatLong,
    date: () => patternOf(say('{year}年{month}月{day}日 {weekday}')),
  },
});
