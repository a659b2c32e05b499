import { inMinutes, type WorkContext } from './context.ts';
import { digest } from './digest.ts';
import { Refusal } from './refusal.ts';

/** Twice the envelope's window, since the client's clock may err either way. */
const NONCE_MINUTES = 10;
const KEY_MINUTES = 24 * 60;

async function receiptFor({ db, now }: WorkContext, id: string) {
  await db.deleteFrom('writeReceipts').where('expiresAt', '<', now.toISOString()).execute();
  return db.selectFrom('writeReceipts').selectAll().where('id', '=', id).executeTakeFirst();
}

/** Refuses a sealed write that was seen before. */
export async function spendNonce(context: WorkContext, nonce: string): Promise<void> {
  const id = digest('nonce', nonce);
  if (await receiptFor(context, id)) throw new Refusal('conflict', '该请求已处理，请勿重复提交');
  await context.db
    .insertInto('writeReceipts')
    .values({ id, expiresAt: inMinutes(context.now, NONCE_MINUTES) })
    .execute();
}

/** Runs a write once for its key; a retry gets the first answer. */
export async function onceForKey(
  context: WorkContext,
  { key, fingerprint }: { key: string; fingerprint: string },
  write: () => Promise<unknown>,
): Promise<unknown> {
  const id = digest('key', context.author.id ?? '', key);
  const receipt = await receiptFor(context, id);
  if (receipt) {
    if (receipt.fingerprint !== fingerprint)
      throw new Refusal('conflict', '该请求编号已用于另一项操作，请刷新后核对');
    return JSON.parse(receipt.answer ?? 'null');
  }
  const result = await write();
  if (!(result instanceof Refusal)) {
    const answer = JSON.stringify(result ?? null);
    await context.db
      .insertInto('writeReceipts')
      .values({ id, fingerprint, answer, expiresAt: inMinutes(context.now, KEY_MINUTES) })
      .execute();
  }
  return result;
}
