import { matchKey, NOTICE_NO_PATTERN } from '@biopark/domain/internal';
import type { Db } from '../../../platform/db/store.ts';
import { billsOfNotice } from '../notices/billsOfNotice.ts';
import type { LineFacts } from './tables.ts';

const EVERY_NUMBER = new RegExp(NOTICE_NO_PATTERN.source, 'gi');

const numbersIn = (words: string) => [
  ...new Set(matchKey(words).toUpperCase().match(EVERY_NUMBER)),
];

/** Makes a finder of the notices that these lines' words name. */
export async function noticesNamedIn(db: Db, lines: readonly LineFacts[]) {
  const notices = new Map<string, { noticeNo: string; companyId: string; billIds: string[] }>();
  for (const noticeNo of new Set(lines.flatMap(({ words }) => numbersIn(words ?? '')))) {
    const notice = await billsOfNotice(db, noticeNo);
    if (notice) notices.set(noticeNo, { noticeNo, ...notice });
  }
  return (words: string) => numbersIn(words).flatMap((noticeNo) => notices.get(noticeNo) ?? []);
}
