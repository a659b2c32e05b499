import { MAX_PAGE_SIZE, type BatchOutcome } from '@biopark/domain/internal';
import { useEffect, useRef, useState } from 'react';
import { kindOf } from '../../foundation/feedback/failure.ts';
import { onDemand } from '../../foundation/state/onDemand.tsx';
import { useStable } from '../../foundation/state/useStable.ts';
import type { SelectedRow } from './listTypes.ts';

const BulkDialog = onDemand(async () => (await import('./BulkDialog.tsx')).BulkDialog);

export type BulkAct = (
  rows: SelectedRow[],
  options: { idempotencyKey: string },
) => Promise<BatchOutcome>;

export interface BulkJob {
  /** Such as 推送. */
  verb: string;
  /** Tells this kind of request from others in a row's `attempt`. Latin letters. */
  kind: string;
  rows: SelectedRow[];
  /** How many rows one request takes. @default 200 */
  size?: number;
  act: BulkAct;
  /** What the user may do next, such as 撤销. */
  sequel?(outcome: BatchOutcome): { label: string; job: BulkJob } | false;
}

export interface Ticking {
  selection: SelectedRow[];
  setSelection(selection: SelectedRow[]): void;
}

/** Sends ticked rows so that none is sent twice, and shows a long run's progress. Render its `dialog`. */
export function useBulk(list: Ticking | undefined) {
  const [job, start] = useState<BulkJob>();
  // One part's answer and the next one's start come within one render.
  const latest = useRef(list?.selection);
  useEffect(() => {
    latest.current = list?.selection;
  }, [list?.selection]);
  const update = useStable((change: (row: SelectedRow) => SelectedRow | []) =>
    list?.setSelection((latest.current = latest.current?.flatMap(change) ?? [])),
  );

  /** The key stays with the ticked rows until the answer has come, so a retry after a reload has it too. */
  async function send(
    { kind, act }: Pick<BulkJob, 'kind' | 'act'>,
    rows: SelectedRow[],
    onKey?: (key?: string) => void,
  ) {
    const earlier = rows[0]?.attempt;
    const attempt = earlier?.startsWith(kind) ? earlier : `${kind}.${Date.now()}.${Math.random()}`;
    const sent = new Set(rows.map(({ id }) => id));
    function mark(key?: string, done: string[] = []) {
      onKey?.(key);
      update((row) =>
        done.includes(row.id) ? [] : sent.has(row.id) ? { ...row, attempt: key } : row,
      );
    }
    mark(attempt);
    try {
      const outcome = await act(rows, { idempotencyKey: attempt });
      mark(undefined, outcome.done);
      return outcome;
    } catch (error) {
      if (kindOf(error) === 'conflict') mark();
      throw error;
    }
  }

  return {
    send,
    start,
    /** Whether the rows need `start`: they are many, or some were under way when a run broke off. */
    isLong: (rows: SelectedRow[]) =>
      rows.length > MAX_PAGE_SIZE || rows.some(({ attempt }) => attempt !== rows[0]?.attempt),
    dialog: job && (
      <BulkDialog
        key={job.kind}
        job={job}
        send={send}
        onSequel={start}
        onClose={() => start(undefined)}
      />
    ),
  };
}
