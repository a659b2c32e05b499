import { Refusal } from '../../../platform/backend/refusal.ts';
import type { Db } from '../../../platform/db/store.ts';

/** Says so if a lease has a settlement, which rests on its term and its bills as they are. */
export async function settlementOf(db: Db, contractId: string): Promise<string | undefined> {
  const settlement = await db
    .selectFrom('leaseSettlements')
    .select('settlementNo')
    .where('contractId', '=', contractId)
    .where('undoneAt', 'is', null)
    .executeTakeFirst();
  return settlement && `已办理退租结算（${settlement.settlementNo}）`;
}

export async function refuseSettled(db: Db, contractId: string): Promise<void> {
  const settled = await settlementOf(db, contractId);
  if (settled) throw new Refusal('conflict', `该合同${settled}，请先在“退租结算”中撤销`);
}
