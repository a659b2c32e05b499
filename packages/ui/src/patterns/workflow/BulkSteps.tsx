import type { BatchOutcome } from '@biopark/domain/internal';
import { useState } from 'react';
import { kindOf, messageOf } from '../../foundation/feedback/failure.ts';
import { useFeedback } from '../../foundation/feedback/feedback.ts';
import { Button } from '../../foundation/primitives/Button.tsx';
import { useWording, type Say } from '../../foundation/theme/wording.tsx';
import type { Identified, SelectedRow } from '../list/listTypes.ts';
import { NamedRows } from '../list/NamedRows.tsx';
import { idsOf } from '../list/selectedRow.ts';
import { useBulk, type BulkJob, type Ticking } from '../list/useBulk.tsx';
import type { Action } from './action.ts';
import { ReasonDialog } from './withReason.tsx';
export interface BulkStepsProps<Row> {
  list: Ticking;
  steps: Action<Row>[];
  load(id: string): Promise<Row>;
}

interface Grounds {
  reason: string;
  /** The reviewer has read the records' warnings. */
  warned?: boolean;
}

const WARNED = '有提示：';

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
  { reason, warned }: Grounds,
  say: Say,
) {
  try {
    const row = await (bulk?.load ?? load)(ticked.id);
    if (when && !when(row)) return '已处理，或现在不需要审核';
    if ((ticked.version ?? Infinity) < ((row as { version?: number }).version ?? 0))
      return '勾选后内容有变动，请打开核对';
    const warnings = (!warned && (await bulk?.warningsOf?.(row))) || [];
    if (warnings.length > 0) return say(WARNED) + warnings.join(say('；'));
    await bulk?.run(row, reason);
    return undefined;
  } catch (error) {
    if (isRefusal(error)) return messageOf(error);
    throw error;
  }
}

/** A toolbar's 批量通过 and 批量驳回. Each record is decided by itself, so none can be decided twice. */
export function BulkSteps({ list, steps, load }: BulkStepsProps<Identified>) {
  const say = useWording();
  const { toast, confirm } = useFeedback();
  const bulk = useBulk(list);
  const [explaining, explain] = useState<Action<Identified>>();
  const rows = list.selection;

  const about = (step: Action<Identified>, text: string, count = rows.length) =>
    say(text, { verb: say(String(step.label)), count });
  const jobOf = (step: Action<Identified>, ticked: SelectedRow[], grounds: Grounds): BulkJob => ({
    verb: String(step.label),
    kind: grounds.warned ? 'warned' : 'step',
    size: 1,
    rows: ticked,
    async act(part) {
      const outcome: BatchOutcome = { done: [], skipped: [] };
      for (const row of part) {
        const refusal = await take(step, row, load, grounds, say);
        if (refusal) outcome.skipped.push({ ...row, reason: refusal });
        else outcome.done.push(row.id);
      }
      return outcome;
    },
    sequel({ skipped }) {
      const warned = new Set(idsOf(skipped.filter(({ reason }) => reason.startsWith(say(WARNED)))));
      const again = ticked.filter(({ id }) => warned.has(id));
      return (
        again.length > 0 && {
          label: about(step, '仍然{verb}有提示的 {count} 项', again.length),
          job: jobOf(step, again, { ...grounds, warned: true }),
        }
      );
    },
  });
  const start = (step: Action<Identified>, reason = '') =>
    bulk.start(jobOf(step, rows, { reason }));

  async function ask(step: Action<Identified>) {
    if (rows.length === 0) return toast(about(step, '请先选择要{verb}的项'), { tone: 'warning' });
    if (step.bulk?.needsReason) return explain(step);
    if (
      await confirm({
        message: about(step, '是否确认{verb}所选的 {count} 项?'),
        detail: <NamedRows rows={rows} />,
      })
    )
      start(step);
  }

  return (
    <>
      {steps.map((step) => (
        <Button key={String(step.label)} onClick={() => void ask(step)}>
          {about(step, '批量{verb}')}
        </Button>
      ))}
      {explaining && (
        <ReasonDialog
          verb={String(explaining.label)}
          title={about(explaining, '是否确认{verb}所选的 {count} 项?')}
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
