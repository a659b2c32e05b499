import type { BatchOutcome } from '@biopark/domain/internal';
import { useState } from 'react';
import { kindOf, messageOf } from '../../foundation/feedback/failure.ts';
import { useFeedback } from '../../foundation/feedback/feedback.ts';
import { Button } from '../../foundation/primitives/Button.tsx';
import type { Identified, SelectedRow } from '../list/listTypes.ts';
import { NamedRows } from '../list/NamedRows.tsx';
import { useBulk, type Ticking } from '../list/useBulk.tsx';
import type { Action } from './action.ts';
import { ReasonDialog } from './withReason.tsx';
export interface BulkStepsProps<Row> {
  list: Ticking;
  steps: Action<Row>[];
  load(id: string): Promise<Row>;
}

/** A failure that says something of one record. Any other stops the run. */
const isRefusal = (error: unknown) =>
  [undefined, 'invalid', 'forbidden', 'notFound', 'conflict', 'refused'].some(
    (kind) => kind === kindOf(error),
  );

/** Takes the step on a record as it stands now, or says why not. */
async function take<Row>(
  { when, bulk }: Action<Row>,
  ticked: SelectedRow,
  load: (id: string) => Promise<Row>,
  reason: string,
) {
  try {
    const row = await (bulk?.load ?? load)(ticked.id);
    if (when && !when(row)) return '已处理，或现在不需要审核';
    if ((ticked.version ?? Infinity) < ((row as { version?: number }).version ?? 0))
      return '勾选后内容有变动，请打开核对';
    const warnings = (await bulk?.warningsOf?.(row)) ?? [];
    if (warnings.length > 0) return `请单独审核：${warnings.join('；')}`;
    await bulk?.run(row, reason);
    return undefined;
  } catch (error) {
    if (isRefusal(error)) return messageOf(error);
    throw error;
  }
}

/** A toolbar's 批量通过 and 批量驳回. Each record is decided by itself, so none can be decided twice. */
export function BulkSteps({ list, steps, load }: BulkStepsProps<Identified>) {
  const { toast, confirm } = useFeedback();
  const bulk = useBulk(list);
  const [explaining, explain] = useState<Action<Identified>>();
  const rows = list.selection;

  const start = (step: Action<Identified>, reason = '') =>
    bulk.start({
      verb: String(step.label),
      kind: 'step',
      size: 1,
      rows: rows.map(({ attempt: _attempt, ...row }) => row),
      async act(part) {
        const outcome: BatchOutcome = { done: [], skipped: [] };
        for (const row of part) {
          const refusal = await take(step, row, load, reason);
          if (refusal) outcome.skipped.push({ ...row, reason: refusal });
          else outcome.done.push(row.id);
        }
        return outcome;
      },
    });

  async function ask(step: Action<Identified>) {
    if (rows.length === 0) return toast(`请先选择要${step.label}的项`, { tone: 'warning' });
    if (step.bulk?.needsReason) return explain(step);
    if (
      await confirm({
        message: `是否确认${step.label}所选的 ${rows.length} 项?`,
        detail: <NamedRows rows={rows} />,
      })
    )
      start(step);
  }

  return (
    <>
      {steps.map((step) => (
        <Button
          key={String(step.label)}
          onClick={() => void ask(step)}
        >{`批量${step.label}`}</Button>
      ))}
      {explaining && (
        <ReasonDialog
          verb={String(explaining.label)}
          title={`是否确认${explaining.label}所选的 ${rows.length} 项?`}
          hint="每位申请人都会看到这段说明"
          done=""
          onSubmit={async (reason) => start(explaining, reason)}
          onClose={() => explain(undefined)}
        />
      )}
      {bulk.dialog}
    </>
  );
}
