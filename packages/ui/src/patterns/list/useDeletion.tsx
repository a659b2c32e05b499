import { MAX_PAGE_SIZE, type BatchOutcome } from '@biopark/domain/internal';
import { Trash2 } from 'lucide-react';
import { useFeedback, type ToastOptions } from '../../foundation/feedback/feedback.ts';
import { Button } from '../../foundation/primitives/Button.tsx';
import { useStable } from '../../foundation/state/useStable.ts';
import { useWording, type Say } from '../../foundation/theme/wording.tsx';
import type { Action } from '../workflow/action.ts';
import type { Identified, SelectedRow } from './listTypes.ts';
import { NamedRows } from './NamedRows.tsx';
import { idsOf } from './selectedRow.ts';
import { useBulk, type Ticking } from './useBulk.tsx';

export interface DeletionProps {
  /** Without it nothing can be deleted. */
  onDelete?(ids: string[]): Promise<BatchOutcome>;
  /** With it the toast after a deletion offers 撤销. */
  onRestore?(ids: string[]): Promise<BatchOutcome>;
}

/** For a callback that deletes or restores one record, and throws when it cannot. */
export const oneByOne = (act: ((id: string) => Promise<unknown>) | undefined) =>
  act &&
  (async (ids: string[]): Promise<BatchOutcome> => {
    for (const id of ids) await act(id);
    return { done: ids, skipped: [] };
  });

/** Words what a batch action did: all of it, part of it, or nothing. */
function describeOutcome(
  say: Say,
  verb: string,
  { done, skipped }: BatchOutcome,
): [string, ToastOptions] {
  if (skipped.length === 0) return [`${verb}成功`, {}];
  const reasons = [...new Set(skipped.map(({ reason }) => say(reason)))].join(say('；'));
  const values = { verb: say(verb), reasons, done: done.length, skipped: skipped.length };
  if (done.length === 0) return [say('未能{verb}：{reasons}', values), { tone: 'danger' }];
  return [say('已{verb} {done} 项，{skipped} 项未{verb}：{reasons}', values), { tone: 'warning' }];
}

/** Single and batch deletion with confirmation and undo. Rows that could not go stay ticked. */
export function useDeletion({ onDelete, onRestore }: DeletionProps, list?: Ticking) {
  const say = useWording();
  const { toast, confirm, attempt } = useFeedback();
  const untick = useStable((ids: string[]) =>
    list?.setSelection(list.selection.filter(({ id }) => !ids.includes(id))),
  );

  const bulk = useBulk(list);

  async function remove(rows: SelectedRow[], message: string) {
    if (
      !onDelete ||
      !(await confirm({
        message,
        detail: <NamedRows rows={rows} />,
        danger: true,
        cancelMessage: '已取消删除',
      }))
    )
      return false;
    if (rows.length > MAX_PAGE_SIZE) {
      bulk.start({
        verb: '删除',
        kind: 'delete',
        rows,
        act: (part) => onDelete(idsOf(part)),
        sequel: ({ done }) =>
          onRestore !== undefined &&
          done.length > 0 && {
            label: '撤销',
            job: {
              verb: '恢复',
              kind: 'restore',
              rows: done.map((id) => ({
                id,
                label: rows.find((row) => row.id === id)?.label ?? id,
              })),
              act: (part) => onRestore(idsOf(part)),
            },
          },
      });
      return false;
    }
    const { result: outcome } = (await attempt(() => onDelete(idsOf(rows)))) ?? {};
    if (!outcome) return false;
    const [text, options] = describeOutcome(say, '删除', outcome);
    const undo =
      onRestore &&
      (() =>
        void attempt(async () =>
          toast(...describeOutcome(say, '恢复', await onRestore(outcome.done))),
        ));
    untick(outcome.done);
    toast(text, {
      ...options,
      action: undo && outcome.done.length > 0 ? { label: '撤销', run: undo } : undefined,
    });
    return outcome.done.length > 0;
  }

  const deleteSelected = async () =>
    list && list.selection.length > 0
      ? remove(list.selection, '此操作将永久删除选中项, 是否继续?')
      : toast('请先选择要删除的项', { tone: 'warning' });
  /** Resolves to whether the record went. */
  const deleteRow = (row: SelectedRow) => remove([row], '确定删除？');
  return {
    deleteRow,
    /** 删除 for each row, if anything can be deleted. */
    deleteStep: <Row extends Identified>(
      labelOf: (row: Row) => string,
      rules?: Pick<Action<Row>, 'when' | 'locked'>,
    ): Action<Row> | undefined =>
      onDelete && {
        id: 'delete',
        label: '删除',
        danger: true,
        run: (row) => deleteRow({ id: row.id, label: labelOf(row) }),
        ...rules,
      },
    /** 批量删除 for the toolbar. */
    deleteButton: onDelete && (
      <>
        <Button icon={<Trash2 />} onClick={() => void deleteSelected()}>
          批量删除
        </Button>
        {bulk.dialog}
      </>
    ),
  };
}
