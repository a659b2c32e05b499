import { matchKey, type Company } from '@biopark/domain';
import type { Db } from '../db/store.ts';

/** Finds companies by credit code or exact name, width, case and spaces aside. It never guesses. */
export async function companyFinder(db: Db): Promise<(text: string) => Company | undefined> {
  const byKey = new Map<string, Company>();
  for (const { id, name, nameKey, creditCode } of await db
    .selectFrom('companies')
    .selectAll()
    .execute()) {
    byKey.set(nameKey, { id, name });
    if (creditCode) byKey.set(matchKey(creditCode), { id, name });
  }
  return (text) => byKey.get(matchKey(text));
}
