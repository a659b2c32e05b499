import { useStable } from '../state/useStable.ts';
import { useFeedback } from './feedback.ts';

/** Deletes one record for good, after asking. It resolves to whether the record went, and keeps its identity. */
export function useRemoval(onDelete: ((id: string) => Promise<unknown>) | undefined) {
  const { toast, confirm, attempt } = useFeedback();
  return useStable(async (id: string, detail: string) => {
    const question = { message: '确定删除？', detail, danger: true, cancelMessage: '已取消删除' };
    if (!onDelete || !(await confirm(question)) || !(await attempt(() => onDelete(id))))
      return false;
    toast('删除成功');
    return true;
  });
}
