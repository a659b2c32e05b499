import type { PushOutcome } from '@biopark/domain/internal';
import { useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { useStable } from '../../../foundation/state/useStable.ts';
import type { SelectedRow } from '../../../patterns/list/listTypes.ts';
import { NamedRows } from '../../../patterns/list/NamedRows.tsx';

const PushReportDialog = onDemand(
  async () => (await import('./PushReportDialog.tsx')).PushReportDialog,
);

/** Single and batch push with confirmation. `report` must be rendered: it shows what was skipped. */
export function usePush(
  list: { selection: SelectedRow[]; setSelection(selection: SelectedRow[]): void },
  onPush: ((ids: string[]) => Promise<PushOutcome>) | undefined,
) {
  const { toast, confirm, attempt } = useFeedback();
  const [outcome, setOutcome] = useState<PushOutcome>();
  const untick = useStable((ids: string[]) =>
    list.setSelection(list.selection.filter(({ id }) => !ids.includes(id))),
  );

  async function push(rows: SelectedRow[], message: string, success: string) {
    if (
      !onPush ||
      !(await confirm({ message, detail: <NamedRows rows={rows} />, cancelMessage: '已取消推送' }))
    )
      return;
    await attempt(async () => {
      const answer = await onPush(rows.map(({ id }) => id));
      untick(answer.done);
      if (answer.skipped.length > 0) setOutcome(answer);
      else toast(success, { action: { label: '查看结果', run: () => setOutcome(answer) } });
    });
  }

  return {
    pushRow: (row: SelectedRow) => push([row], '确定推送？', '推送成功'),
    pushSelected: async () =>
      list.selection.length > 0
        ? push(list.selection, '此操作将向指定用户推送, 是否继续?', '批量推送成功')
        : toast('请先选择要推送的项', { tone: 'warning' }),
    report: outcome && <PushReportDialog outcome={outcome} onClose={() => setOutcome(undefined)} />,
  };
}
