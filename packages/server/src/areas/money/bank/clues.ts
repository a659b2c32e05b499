import { matchKey, toHalfWidth, type Company } from '@biopark/domain/internal';
import type { Db } from '../../../platform/db/store.ts';
import { companyFinder } from '../../../platform/imports/companyFinder.ts';
import { visibleBills } from '../billing/billQueries.ts';
import { noticesNamedIn } from './namedNotices.ts';
import type { LineFacts } from './tables.ts';
import { groupedBy } from '../../../platform/db/groupedBy.ts';

/** Something on a line that points to a company. */
export interface Clue {
  kind: 'number' | 'name' | 'account' | 'mention';
  company: Company;
  why: string;
  billIds?: string[];
}

const isCode = (character = '') => /[a-z\d]/.test(character);

/** Makes a finder of known texts within words. It takes the longest, and no part of a longer number. */
function scannerOf<Item>(byKey: Map<string, Item>): (words: string) => Item[] {
  const starts = new Set([...byKey.keys()].map((key) => key.slice(0, 2)));
  const lengths = [...new Set([...byKey.keys()].map(({ length }) => length))].sort((a, b) => b - a);
  return (words) => {
    const text = toHalfWidth(words).toLowerCase();
    const cuts = (at: number) => isCode(text[at - 1]) && isCode(text[at]);
    const found = new Set<Item>();
    for (let at = 0; at < text.length; at++) {
      if (!starts.has(text.slice(at, at + 2)) || cuts(at)) continue;
      const length = lengths.find(
        (size) =>
          at + size <= text.length && !cuts(at + size) && byKey.has(text.slice(at, at + size)),
      );
      const item = length && byKey.get(text.slice(at, at + length));
      if (!length || !item) continue;
      found.add(item);
      at += length - 1;
    }
    return [...found];
  };
}

/** A park may number a bill 12 or 2026-03, which any words could hold by chance. */
const isTelling = (key: string) =>
  /\p{L}/u.test(key) ? key.length >= 5 && /\d/.test(key) : key.replace(/\D/g, '').length >= 9;

const SHORTEST_NAME = 4;

/** Makes a reader of these lines' clues, the strongest first. */
export async function clueReader(db: Db, lines: readonly LineFacts[]) {
  const find = await companyFinder(db);
  const companies = await db.selectFrom('companies').select(['id', 'name', 'nameKey']).execute();
  const byId = new Map(companies.map(({ id, name }) => [id, { id, name }]));
  const formerNames = await db.selectFrom('formerNames').select('nameKey').execute();
  const namesIn = scannerOf(
    new Map(
      [...formerNames, ...companies]
        .filter(({ nameKey }) => nameKey.length >= SHORTEST_NAME)
        .map(({ nameKey }) => [nameKey, find(nameKey)?.id]),
    ),
  );
  const numbered = lines.some(({ words }) => /\d/.test(toHalfWidth(words ?? '')))
    ? await visibleBills({ db, onlyCompany: null })
        .select(['id', 'billNo', 'companyId'])
        .where('billNo', 'is not', null)
        .execute()
    : [];
  const billsIn = scannerOf(
    new Map(
      numbered
        .map((bill) => [matchKey(bill.billNo ?? ''), bill] as const)
        .filter(([key]) => isTelling(key)),
    ),
  );
  const noticesIn = await noticesNamedIn(db, lines);
  const accounts = groupedBy(
    await db
      .selectFrom('payerAccounts')
      .select(['accountKey', 'companyId'])
      .orderBy('id')
      .execute(),
    ({ accountKey }) => accountKey,
  );

  function cluesOf({ payerName, accountKey, words }: LineFacts): Clue[] {
    const clues: Clue[] = [];
    const note = (kind: Clue['kind'], id: string | undefined, why: string, billIds?: string[]) => {
      const company = byId.get(id ?? '');
      if (company) clues.push({ kind, company, why, billIds });
    };
    for (const { id, billNo, companyId } of billsIn(words ?? ''))
      note('number', companyId, `摘要写有账单编号 ${billNo}`, [id]);
    for (const { noticeNo, companyId, billIds } of noticesIn(words ?? ''))
      note('number', companyId, `摘要写有通知单号 ${noticeNo}`, billIds);
    const payer = find(payerName ?? '');
    const isPresent = matchKey(payer?.name ?? '') === matchKey(payerName ?? '');
    note('name', payer?.id, isPresent ? '户名是企业名称' : '户名是企业的曾用名');
    for (const { companyId } of accounts.get(accountKey ?? '') ?? [])
      note('account', companyId, '付款账号此前确认过');
    for (const id of namesIn(words ?? '')) note('mention', id, '摘要写有企业名称');
    return clues;
  }
  return { cluesOf, find };
}

const companiesOf = (clues: Clue[]): Company[] => [
  ...new Map(clues.map(({ company }) => [company.id, company])).values(),
];

/** The company that the clues make sure, if any, and why or why not. */
export function weighClues(clues: Clue[]): { company?: Company; why: string } {
  const [first] = clues;
  if (!first) return { why: '户名、账号和摘要都没有对应的企业' };
  // A number says which of the companies that an account pays for is meant this time.
  const meant = clues.some(
    ({ kind, company }) =>
      first.kind === 'number' &&
      (kind === 'account' || kind === 'name') &&
      company.id === first.company.id,
  );
  const counted = meant ? clues.filter(({ kind }) => kind !== 'account') : clues;
  const companies = companiesOf(counted);
  if (companies.length > 1) {
    const shared = companiesOf(counted.filter(({ kind }) => kind === 'account')).length > 1;
    const names = companies
      .slice(0, 3)
      .map(({ name }) => name)
      .join('、');
    return {
      why: `${shared ? '这个账号为不止一家企业付过款' : '付款方和摘要指向不同的企业'}：${names}`,
    };
  }
  if (first.kind === 'mention') return { why: '只有摘要提到企业，付款方不是园区企业' };
  const reasons = counted.filter(({ kind }) => kind !== 'mention').map(({ why }) => why);
  return { company: first.company, why: reasons.slice(0, 3).join('；') };
}
