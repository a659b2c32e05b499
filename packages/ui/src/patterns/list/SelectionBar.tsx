import type { Page } from '@biopark/domain/internal';
import { useState } from 'react';
import { useFeedback } from '../../foundation/feedback/feedback.ts';
import { Button } from '../../foundation/primitives/Button.tsx';
import { Inline } from '../../foundation/primitives/layout.ts';
import { useWording } from '../../foundation/theme/wording.tsx';
import { GatherDialog } from './gather.ts';
import type { Identified, ListQuery, Selectable } from './listTypes.ts';
import { selectedRow } from './selectedRow.ts';
import type { ListController } from './useListController.ts';
const MOST_SELECTED = 10_000;

/** How many rows are ticked, and the way to tick all that match. */
export function SelectionBar<Row extends Identified, Query extends ListQuery>({
  list,
  selectable,
}: {
  list: ListController<Page<Row>, Query>;
  selectable: Selectable<Row>;
}) {
  const { selection, page, loadPage, setSelection } = list;
  const say = useWording();
  const { toast } = useFeedback();
  const [gathering, setGathering] = useState(false);
  const total = page?.total ?? 0;

  function selectAll(rows: Row[]) {
    const known = new Map(selection.map((row) => [row.id, row]));
    const possible = rows.filter((row) => !selectable.whyNot?.(row));
    setSelection(possible.map((row) => known.get(row.id) ?? selectedRow(row, selectable)));
    setGathering(false);
    if (possible.length < rows.length)
      toast(say('其中 {count} 条不能选择，已跳过', { count: rows.length - possible.length }), {
        tone: 'info',
      });
  }

  return (
    <Inline>
      {selection.length > 0 && (
        <Inline role="status">
          <span>{say('已选择 {count} 项', { count: selection.length })}</span>
          <Button variant="link" onClick={() => setSelection([])}>
            清空
          </Button>
        </Inline>
      )}
      {loadPage && page && total > page.rows.length && selection.length < total && (
        <Button variant="link" onClick={() => setGathering(true)}>
          {say('{verb}全部 {total} 条', { verb: say('选择'), total })}
        </Button>
      )}
      {gathering && (
        <GatherDialog
          list={list}
          verb="选择"
          most={MOST_SELECTED}
          onRows={selectAll}
          onClose={() => setGathering(false)}
        />
      )}
    </Inline>
  );
}
