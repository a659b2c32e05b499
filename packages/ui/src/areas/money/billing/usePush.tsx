import type { PushOutcome } from '@biopark/domain/internal';
import { useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { SelectedRow } from '../../../patterns/list/listTypes.ts';
import { NamedRows } from '../../../patterns/list/NamedRows.tsx';
import { idsOf } from '../../../patterns/list/selectedRow.ts';
import { useBulk, type BulkJob, type Ticking } from '../../../patterns/list/useBulk.tsx';

const PushReportDialog = onDemand(
  async () => (await import('./PushReportDialog.tsx')).PushReportDialog,
);

/** Single and batch push with confirmation. `report` must be rendered: it shows what was skipped. */
export function usePush(
  list: Ticking,
  onPush:
    | ((
        ids: string[],
        options: { idempotencyKey?: string },
      ) => Promise<Partial<PushOutcome> | void>)
    | undefined,
) {
  const { toast, confirm, attempt } = useFeedback();
  const [outcome, setOutcome] = useState<PushOutcome>();
  const bulk = useBulk(list);

  async function push(rows: SelectedRow[], message: string, success: string, single = false) {
    if (
      !onPush ||
      !(await confirm({ message, detail: <NamedRows rows={rows} />, cancelMessage: '已取消推送' }))
    )
      return;
    const job: BulkJob = {
      verb: '推送',
      kind: 'push',
      rows,
      async act(part, options): Promise<PushOutcome> {
        const ids = idsOf(part);
        const {
          done,
          skipped = [],
          companies = [],
        } = (await onPush(ids, single ? {} : options)) || {};
        return {
          done: done ?? ids.filter((id) => !idsOf(skipped).includes(id)),
          skipped,
          companies,
        };
      },
    };
    if (bulk.isLong(rows)) return bulk.start(job);
    await attempt(async () => {
      const answer = (await bulk.send(job, rows)) as PushOutcome;
      if (answer.skipped.length > 0) setOutcome(answer);
      else toast(success, { action: { label: '查看结果', run: () => setOutcome(answer) } });
    });
  }

  return {
    pushRow: (row: SelectedRow) => push([row], '确定推送？', '推送成功', true),
    pushSelected: async () =>
      list.selection.length > 0
        ? push(list.selection, '此操作将向指定用户推送, 是否继续?', '批量推送成功')
        : toast('请先选择要推送的项', { tone: 'warning' }),
    report:
      bulk.dialog ??
      (outcome && <PushReportDialog outcome={outcome} onClose={() => setOutcome(undefined)} />),
  };
}
