import type { Company } from '@biopark/domain/internal';
import type { Db } from '../../../platform/db/store.ts';
import { yuan } from '../billing/billNotices.ts';
import { clueReader, weighClues, type Clue } from './clues.ts';
import { enteredMoney, nameEntered, type Entered } from './enteredMoney.ts';
import { repeatsAmong } from './knownLines.ts';
import type { LineFacts } from './tables.ts';

/** All that the park's records say of one line. */
export interface Judgement<Line extends LineFacts = LineFacts> {
  line: Line;
  clues: Clue[];
  /** The company that it is sure to be from, unless something makes it wait. */
  company?: Company;
  why: string;
  /** What was entered by hand under its reference. */
  named?: Entered;
  /** What was entered with its amount and a near date, for one company or any. */
  like(companyId?: string): Entered[];
  /** Why booking it for a company may book the money twice. */
  doubtFor(companyId: string): string | undefined;
  /** The company whose name is most like the payer's. */
  nearest(): Company | undefined;
}

/** Reads the records once for all the lines. A line that is not stored yet has no id. */
export async function judgeLines<Line extends LineFacts & { id?: string }>(
  db: Db,
  lines: readonly Line[],
): Promise<Judgement<Line>[]> {
  if (lines.length === 0) return [];
  const { cluesOf, find } = await clueReader(db, lines);
  const entered = await enteredMoney(db, lines);
  const repeats = await repeatsAmong(db, lines);
  return lines.map((line, index) => {
    const clues = cluesOf(line);
    const repeat = repeats[index];
    const named = repeat ? undefined : entered.named(line);
    const usedBy =
      named && `流水号已用于${named.company.name} ${nameEntered(named)}（${yuan(named.amount)}）`;
    const twinOf = (companyId: string) => {
      const [twin] = entered.like(line, companyId);
      return twin && `这家企业已有同样金额的收款：${nameEntered(twin)}`;
    };
    const weighed = weighClues(clues);
    const hold = repeat ?? usedBy ?? (weighed.company && twinOf(weighed.company.id));
    return {
      line,
      clues,
      ...(hold ? { why: hold } : weighed),
      named,
      like: (companyId) => entered.like(line, companyId),
      doubtFor(companyId) {
        const isPart = named?.company.id === companyId && named.amount < line.amount;
        return repeat ?? (isPart ? undefined : (usedBy ?? twinOf(companyId)));
      },
      nearest: () => find((line.payerName && find.nearest?.(line.payerName)) ?? ''),
    };
  });
}
