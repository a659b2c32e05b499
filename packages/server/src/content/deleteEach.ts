import type { BatchOutcome } from '@biopark/domain';

interface Deletable {
  id: string;
  label: string;
  /** Why it must stay. */
  obstacle?: string;
}

/** Deletes those of the wanted records that were found and may go, and reports on the others. */
export async function deleteEach(
  ids: readonly string[],
  records: readonly Deletable[],
  remove: (record: Deletable) => Promise<void>,
): Promise<BatchOutcome> {
  const outcome: BatchOutcome = { done: [], skipped: [] };
  const byId = new Map(records.map((record) => [record.id, record]));
  for (const id of new Set(ids)) {
    const record = byId.get(id) ?? { id, label: id, obstacle: '记录不存在或已被删除' };
    if (record.obstacle) outcome.skipped.push({ id, label: record.label, reason: record.obstacle });
    else {
      await remove(record);
      outcome.done.push(id);
    }
  }
  return outcome;
}
