import type { BatchOutcome } from '@biopark/domain/internal';

/** Why a record was left as it is, and its name if it was found. */
interface Skip {
  label?: string;
  reason: string;
}

/** Runs `act` once for each id, in order. It answers with nothing when done, or with why not. */
export async function eachOf(
  ids: readonly string[],
  act: (id: string) => Promise<Skip | undefined>,
): Promise<BatchOutcome> {
  const outcome: BatchOutcome = { done: [], skipped: [] };
  for (const id of new Set(ids)) {
    const skip = await act(id);
    if (skip) outcome.skipped.push({ id, label: skip.label ?? id, reason: skip.reason });
    else outcome.done.push(id);
  }
  return outcome;
}

interface Deletable {
  id: string;
  label: string;
  /** Why it must stay. */
  obstacle?: string;
}

/** Deletes those of the wanted records that were found and may go, and reports on the others. */
export function deleteEach(
  ids: readonly string[],
  records: readonly Deletable[],
  remove: (record: Deletable) => Promise<void>,
): Promise<BatchOutcome> {
  const byId = new Map(records.map((record) => [record.id, record]));
  return eachOf(ids, async (id) => {
    const record = byId.get(id);
    if (!record) return { reason: '记录不存在或已被删除' };
    if (record.obstacle) return { label: record.label, reason: record.obstacle };
    await remove(record);
    return undefined;
  });
}
