import { matchKey, type Company } from '@biopark/domain/internal';
import { distance } from 'fastest-levenshtein';
import type { Db } from '../db/store.ts';

export interface CompanyFinder {
  (text: string): Company | undefined;
  /** The registered name that was probably meant. Only ever shown, never used. */
  nearest?(text: string): string | undefined;
}

/** A sheet of strangers must not cost its rows times the park's companies. */
const MAX_SUGGESTIONS = 200;
const LONGEST_NAME = 100;

/** What tells companies apart: most names share their legal form and their trade. */
const coreOf = (key: string) =>
  key.replace(/有限(责任)?|公司|股份|生物|科技|技术|[()[\]【】]/g, '');

function nearestAmong(cores: Map<string, string>, core: string): string | undefined {
  let best: { name: string; gap: number } | undefined;
  for (const [other, name] of cores) {
    const shortened = core.length >= 2 && other.includes(core);
    const gap = shortened ? (other.length - core.length) / 100 : distance(core, other);
    if (gap > Math.min(core.length, other.length) / 3) continue;
    if (!best || gap < best.gap) best = { name, gap };
  }
  return best?.name;
}

/** Finds companies by credit code, name or former name, width, case and spaces aside. It never guesses. */
export async function companyFinder(db: Db): Promise<CompanyFinder> {
  const companies = await db
    .selectFrom('companies')
    .select(['id', 'name', 'nameKey', 'creditCode'])
    .execute();
  const formerNames = await db
    .selectFrom('formerNames')
    .innerJoin('companies', 'companies.id', 'formerNames.companyId')
    .select(['companies.id', 'companies.name', 'formerNames.nameKey'])
    .execute();

  const byKey = new Map<string, Company>();
  const cores = new Map<string, string>();
  // A present name comes last, and so wins over another company's former one.
  for (const { id, name, nameKey } of [...formerNames, ...companies]) {
    byKey.set(nameKey, { id, name });
    cores.set(coreOf(nameKey), name);
  }
  for (const { id, name, creditCode } of companies)
    if (creditCode) byKey.set(matchKey(creditCode), { id, name });

  const suggested = new Map<string, string | undefined>();
  function nearest(text: string) {
    if (!suggested.has(text) && suggested.size < MAX_SUGGESTIONS && text.length <= LONGEST_NAME)
      suggested.set(text, nearestAmong(cores, coreOf(matchKey(text))));
    return suggested.get(text);
  }
  return Object.assign((text: string) => byKey.get(matchKey(text)), { nearest });
}
