import type { Page } from '@biopark/domain/internal';
import { Plus } from 'lucide-react';
import { useState, type ReactNode, type Ref } from 'react';
import { useFeedback } from '../../foundation/feedback/feedback.ts';
import { Button } from '../../foundation/primitives/Button.tsx';
import { onDemand } from '../../foundation/state/onDemand.tsx';
import { saveFetched } from '../files/DownloadButton.tsx';
import { SheetButtons, type SheetProps } from '../imports/SheetButtons.tsx';
import type { Identified, ListQuery } from '../list/listTypes.ts';
import { ListView, type ListViewProps } from '../list/ListView.tsx';
import type { ListController } from '../list/useListController.ts';
import type { Action, Actions } from './action.ts';
import type { BulkStepsProps } from './BulkSteps.tsx';
import { useActions, type DetailView } from './useActions.tsx';

/** The toolbar's button for a new record. */
export interface Adding {
  /** @default '新增' */
  label?: string;
  /** @default 'primary' */
  variant?: 'primary' | 'default';
  /** @default a plus */
  icon?: ReactNode;
  disabled?: boolean;
  /** @default false */
  defaultOpen?: boolean;
  dialog(onClose: () => void): ReactNode;
}

export interface RecordListProps<Row, Detail, Query extends ListQuery> extends ListViewProps<
  Row,
  Query
> {
  rootRef?: Ref<HTMLDivElement>;
  steps?: Actions<Row>;
  detail?: DetailView<Row, Detail>;
  adding?: Adding | false;
  /** Its import, export and template. */
  sheets?: SheetProps<ListController<Page<Row>, Query>['filters']> & {
    subject: string;
    acceptsCsv?: boolean;
  };
}

const BulkSteps = onDemand(async () => (await import('./BulkSteps.tsx')).BulkSteps);

/**
 * A list with all that can be done in it: open a record, take its steps, add another. Its toolbar
 * goes from bulk steps over the export to the one primary button.
 */
export function RecordList<
  Row extends Identified,
  Query extends ListQuery,
  Detail extends Row = Row,
>({
  steps = [],
  detail,
  adding,
  toolbar,
  sheets,
  more = [],
  rootRef,
  ...view
}: RecordListProps<Row, Detail, Query>) {
  const { list } = view;
  const {
    label = '新增',
    variant = 'primary',
    icon = <Plus />,
    disabled,
    defaultOpen,
  } = adding || {};
  const { attempt } = useFeedback();
  const { rowActions, dialogs } = useActions(steps, { list, detail });
  const [isAdding, setAdding] = useState(defaultOpen);
  const links = [rowActions, view.rowActions].flatMap((some) => some ?? []);

  const inBulk = steps.filter((step): step is Action<Row> => Boolean(step && step.bulk));
  const waits = (row: Row) => inBulk.some(({ when }) => when?.(row));
  const reviewing = inBulk.length > 0 && (list.selection.length > 0 || list.page?.rows.some(waits));
  const selectable =
    view.selectable ||
    (reviewing
      ? {
          labelOf: (row: Row) => inBulk[0]?.bulk?.labelOf(row) ?? '',
          whyNot: (row: Row) => (waits(row) ? null : '不需要审核'),
        }
      : undefined);
  const bulk = {
    list,
    steps: reviewing ? inBulk : [],
    load: (id: string) => detail?.loadDetail(id, {}),
  } as unknown as BulkStepsProps<Identified>;

  const template = sheets?.onDownloadTemplate;
  const add = adding && (
    <Button variant={variant} icon={icon} disabled={disabled} onClick={() => setAdding(true)}>
      {label}
    </Button>
  );
  const addLeads = adding && variant === 'primary';
  return (
    <>
      <ListView
        {...view}
        ref={rootRef}
        selectable={selectable}
        rowActions={links.length > 0 ? (row) => links.flatMap((some) => some(row)) : undefined}
        more={
          template
            ? [
                { label: '下载模板', run: () => void attempt(() => saveFetched(template())) },
                ...more,
              ]
            : more
        }
        toolbar={
          <>
            {inBulk.length > 0 && <BulkSteps {...bulk} />}
            {toolbar}
            {sheets ? (
              <SheetButtons
                {...sheets}
                filters={list.filters}
                importVariant={addLeads ? 'default' : 'primary'}
              >
                {!addLeads && add}
              </SheetButtons>
            ) : (
              !addLeads && add
            )}
            {addLeads && add}
          </>
        }
      />
      {dialogs}
      {adding && isAdding && adding.dialog(() => setAdding(false))}
    </>
  );
}
