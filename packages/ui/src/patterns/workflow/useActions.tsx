import { Fragment, useState, type ReactNode } from 'react';
import { useFeedback } from '../../foundation/feedback/feedback.ts';
import { Button } from '../../foundation/primitives/Button.tsx';
import { onDemand } from '../../foundation/state/onDemand.tsx';
import { useWording } from '../../foundation/theme/wording.tsx';
import { Renewable, type RowSource } from '../form/Renewable.tsx';
import type { Identified, RowAction } from '../list/listTypes.ts';
import { useOpenedRecord, type OpenedRecordProps } from '../list/useOpenedRecord.ts';
import type { Action, Actions, PerRow } from './action.ts';
import type { RecordDialogProps } from './RecordDialog.tsx';

/** A record's read-only view, which a row's first action opens. */
export interface DetailView<Row, Detail> extends OpenedRecordProps {
  /** @default '详情' */
  label?: PerRow<Row, string>;
  loadDetail(id: string, options: { signal?: AbortSignal }): Promise<Detail>;
  render(
    dialog: Pick<RecordDialogProps<Detail>, 'load' | 'actions' | 'onClose'> & Identified,
  ): ReactNode;
}

/** The part of a `DetailView` that a widget's props give. */
export const detailOf = <Detail,>({
  loadDetail,
  openedId,
  onOpenedIdChange,
}: OpenedRecordProps & Pick<DetailView<unknown, Detail>, 'loadDetail'>) => ({
  loadDetail,
  openedId,
  onOpenedIdChange,
});

interface Surroundings<Row, Detail> {
  /** Where a form finds its record again after a version conflict. */
  list?: RowSource<Row> & { opened?: OpenedRecordProps };
  detail?: DetailView<Row, Detail>;
}

const valueFor = <Row, Value>(given: PerRow<Row, Value>, row: Row): Value =>
  typeof given === 'function' ? (given as (row: Row) => Value)(row) : given;

const NO_LIST: Surroundings<never, never>['list'] & {} = { page: undefined };

const NextButton = onDemand(async () => (await import('./NextButton.tsx')).NextButton);

/**
 * Turns declared actions into a row's links and a detail's buttons, with their confirmations,
 * dialogs and toasts. Nothing that it takes needs to keep its identity.
 */
export function useActions<Row extends Identified, Detail extends Row = Row>(
  actions: Actions<Row>,
  { list = NO_LIST, detail }: Surroundings<Row, Detail> = {},
) {
  const say = useWording();
  const { toast, confirm, attempt } = useFeedback();
  const [openedId, open] = useOpenedRecord(
    detail?.onOpenedIdChange || detail?.openedId !== undefined
      ? detail
      : ((detail && list.opened) ?? {}),
  );
  // By its place in the list, so that the dialog renders with the latest props.
  const [asked, ask] = useState<{ position: number; row: Row }>();

  async function finish(write: unknown) {
    await write;
    open(null);
  }

  const start = (action: Action<Row>, row: Row) =>
    attempt(async () => {
      const position = actions.indexOf(action);
      if (action.dialog)
        return ask({ position, row: action.load ? await action.load(row.id) : row });
      if (action.confirm && !(await confirm(await action.confirm(row)))) return;
      const running = action.run?.(row);
      await (action.leaves ? running : finish(running));
      if (action.done) toast(valueFor(action.done, row));
    });

  const offeredIn = (wanted: 'row' | 'footer', row: Row) =>
    actions.map((action) => {
      if (!action || ![wanted, 'both'].includes(valueFor(action.place ?? 'row', row)))
        return undefined;
      // Asked second: a footer's action may read what only the detail has.
      if (action.when && !action.when(row)) return undefined;
      return {
        id: action.id,
        label: valueFor(action.label, row),
        danger: valueFor(action.danger, row),
        disabled: action.locked?.(row),
        secondary: action.secondary,
        onAction: () => start(action, row),
      };
    });

  /** …并看下一条, while another row of the list waits for the same step. */
  function onward(row: Row) {
    const step = actions.find(
      (action) => action && action.bulk && !action.bulk.needsReason && action.place !== 'none',
    );
    const rows = list.page?.rows ?? [];
    const place = rows.findIndex(({ id }) => id === row.id);
    const next =
      step &&
      [...rows.slice(place + 1), ...rows].find(
        (other) => other.id !== row.id && step.when?.(other),
      );
    if (!step || !next || !step.when?.(row)) return null;
    const go = async () => {
      await step.bulk?.run(row, '');
      if (step.done) toast(valueFor(step.done, row));
      open(next.id);
    };
    return (
      <NextButton
        key="next"
        label={say('{verb}并看下一条', { verb: say(valueFor(step.label, row)) })}
        onClick={() => attempt(go)}
      />
    );
  }

  /** Ends on the action that leads on. False when there is none at all. */
  function buttons(row: Row): ReactNode {
    const offered = offeredIn('footer', row).flatMap((action) => action ?? []);
    const primary = offered.find(({ danger, secondary }) => !danger && !secondary);
    const others = offered.filter((action) => action !== primary).reverse();
    return (
      offered.length > 0 && [
        onward(row),
        ...(primary ? [...others, primary] : others).map((action) => (
          <Button
            key={action.label}
            variant={action === primary ? 'primary' : 'default'}
            danger={action.danger}
            onClick={action.onAction}
          >
            {action.label}
          </Button>
        )),
      ]
    );
  }

  const rowActions = (row: Row): (RowAction | undefined)[] => [
    detail && {
      id: 'detail',
      label: valueFor(detail.label ?? '详情', row),
      onAction: () => open(row.id),
    },
    ...offeredIn('row', row),
  ];

  const current = asked && actions[asked.position];
  const dialogs = (
    <>
      {detail && openedId && (
        <Fragment key={openedId}>
          {detail.render({
            id: openedId,
            load: (signal) => detail.loadDetail(openedId, { signal }),
            actions: buttons,
            onClose: () => open(null),
          })}
        </Fragment>
      )}
      {current && (
        <Renewable record={asked.row} from={current.load ?? list}>
          {(row) => current.dialog?.(row, { onClose: () => ask(undefined), finish })}
        </Renewable>
      )}
    </>
  );

  const any = detail !== undefined || actions.some(Boolean);
  return { rowActions: any ? rowActions : undefined, buttons, dialogs, start, open };
}
