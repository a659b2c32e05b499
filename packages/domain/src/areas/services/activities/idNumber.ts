import { calendarDate } from '../../../core/calendar/dates.ts';

/** The eighteenth character of a resident's ID number, by ISO 7064 MOD 11-2. */
export function idNumberCheckCharacter(first17: string): string {
  const remainder = Array.from(first17).reduce((sum, digit) => ((sum + Number(digit)) * 2) % 11, 0);
  return '10X98765432'.charAt(remainder);
}

/** Eighteen characters, with a real date of birth and the right check character. */
export function isIdNumber(text: string): boolean {
  const match = /^[1-9]\d{5}(\d{4})(\d\d)(\d\d)\d{3}[\dX]$/.exec(text);
  return (
    match !== null &&
    calendarDate(Number(match[1]), Number(match[2]), Number(match[3])) !== null &&
    text.endsWith(idNumberCheckCharacter(text.slice(0, 17)))
  );
}

/** Hides the district and the whole date of birth. */
export const maskIdNumber = (text: string): string =>
  `${text.slice(0, 3)}${'*'.repeat(11)}${text.slice(-4)}`;
