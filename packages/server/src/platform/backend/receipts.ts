import { attemptIn, formatInstant, type Attempt } from '@biopark/domain/internal';
import { insertRow } from '../db/rows.ts';
import { inMinutes, type LogEntry, type WorkContext } from './context.ts';
import { digest } from './digest.ts';
import { footprintOf, laterActors, type Footprint } from './footprints.ts';
import { Refusal } from './refusal.ts';

/** Twice the envelope's window, since the client's clock may err either way. */
const NONCE_MINUTES = 10;
const KEY_MINUTES = 24 * 60;
/** After this, a write that is sent again may as well be meant anew. */
const RETRY_MINUTES = 10;

async function receiptFor({ db, now }: WorkContext, id: string) {
  await db.deleteFrom('writeReceipts').where('expiresAt', '<', now.toISOString()).execute();
  return db.selectFrom('writeReceipts').selectAll().where('id', '=', id).executeTakeFirst();
}

/** Refuses a sealed write that was seen before. */
export async function spendNonce(context: WorkContext, nonce: string): Promise<void> {
  const id = digest('nonce', nonce);
  if (await receiptFor(context, id)) throw new Refusal('conflict', '该请求已处理，请勿重复提交');
  await insertRow(context.db, 'writeReceipts', {
    id,
    expiresAt: inMinutes(context.now, NONCE_MINUTES),
  });
}

/** What is kept of a write whose key the client made. */
interface Kept extends Footprint {
  answer: unknown;
  writesSince: number;
}

/**
 * Whether a write that took effect and comes again is a retry. It is not once the same client has
 * gone on to change its record, as by undoing it. Where there is no telling, the user is told what
 * happened, since success could be untrue and a second run could double it.
 */
async function isRetry(context: WorkContext, attempt: Attempt, kept: Kept, sameSession: boolean) {
  const actors = await laterActors(context.db, kept);
  const wentOn = attempt.writesSince > kept.writesSince;
  if (wentOn && (kept.subjectIds.length === 0 || actors.includes(context.author.id))) return false;
  const recent = kept.at > inMinutes(context.now, -RETRY_MINUTES);
  if (actors.length === 0 && recent && sameSession) return true;
  const since = actors.length > 0 ? '，此后记录又有变动' : '';
  throw new Refusal(
    'conflict',
    `您在 ${formatInstant(kept.at)} 的相同操作已经生效${since}，本次未执行。请核对，确需再做一次请重新提交`,
  );
}

/** Runs a write once for its key; a retry gets the first answer. */
export async function onceForKey(
  context: WorkContext,
  { key, fingerprint, path }: { key: string; fingerprint: string; path: string },
  write: (context: WorkContext) => Promise<unknown>,
): Promise<unknown> {
  const attempt = attemptIn(key);
  const id = digest(attempt ? 'attempt' : 'key', context.author.id ?? '', attempt?.id ?? key);
  const receipt = await receiptFor(context, id);
  if (receipt) {
    const stored: unknown = JSON.parse(receipt.answer ?? 'null');
    const same = receipt.fingerprint === fingerprint;
    if (!attempt) {
      if (same) return stored;
      throw new Refusal('conflict', '该请求编号已用于另一项操作，请刷新后核对');
    }
    const kept = stored as Kept;
    if (await isRetry(context, attempt, kept, same)) return kept.answer;
    await context.db.deleteFrom('writeReceipts').where('id', '=', id).execute();
  }

  const entries: LogEntry[] = [];
  const result = await write({
    ...context,
    log(entry) {
      entries.push(entry);
      context.log(entry);
    },
  });
  if (result instanceof Refusal) return result;
  const answer = result ?? null;
  const kept: Kept | undefined = attempt && {
    ...footprintOf(context.now, path, entries),
    answer,
    writesSince: attempt.writesSince,
  };
  await insertRow(context.db, 'writeReceipts', {
    id,
    fingerprint,
    answer: JSON.stringify(kept ?? answer),
    expiresAt: inMinutes(context.now, KEY_MINUTES),
  });
  return result;
}
