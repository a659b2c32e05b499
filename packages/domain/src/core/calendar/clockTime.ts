import { toHalfWidth, type Reading } from '../text/text.ts';

/** `HH:mm:ss` on the park's clock. */
export type ClockTime = string;

/** Reads 9:30, 09：30, 930, 9 and 09:30:15. */
export function parseClockTime(text: string): Reading<ClockTime> {
  const [, hour, minute = '00', second = '00'] =
    /^(\d{1,2})(?::?([0-5]\d)(?::([0-5]\d))?)?$/.exec(toHalfWidth(text)) ?? [];
  return hour === undefined || Number(hour) > 23
    ? { problem: '格式不正确，应如 09:30' }
    : { value: `${hour.padStart(2, '0')}:${minute}:${second}` };
}

/** Without its seconds where they are zero. */
export const formatClockTime = (time: ClockTime): string => time.replace(/:00$/, '');
