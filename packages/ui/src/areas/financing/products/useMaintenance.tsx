import type {
  Consequence,
  Option,
  ProductRemoval,
  RetirementQuery,
  VersionRead,
} from '@biopark/domain/internal';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import type { Action, Actions } from '../../../patterns/workflow/action.ts';
import { ConsequenceList } from '../../../patterns/workflow/ConsequenceList.tsx';
import type { Editing } from '../../../patterns/workflow/EditableList.tsx';

/** After each of these the host supplies the new `page`. */
export interface MaintenanceCallbacks<Values> {
  /** Stores a new record. */
  onAdd(values: Values): Promise<unknown>;
  /** Given the version that the form read. */
  onEdit(values: Values & VersionRead): Promise<unknown>;
  /** Answers whether the record was only retired. */
  onDelete(id: string): Promise<ProductRemoval | null>;
  /** Fetches the open loans and demands that a retirement would touch. Without it none are listed. */
  foreseeRetirement?(what: RetirementQuery): Promise<Consequence[]>;
}

export const availabilityOptions = (on: string, off: string): Option[] => [
  { value: '1', label: on },
  { value: '0', label: off },
];

/** What becomes of a record that others refer to: told before deleting, and after. */
interface Retirement<Row, Values> {
  warning: string;
  done: string;
  /** What an edit to these values retires, or without them a deletion. */
  of(row: Row, values?: Values): RetirementQuery[];
}

/** Saving and deleting a product, bank or category, each after naming the open applications that it touches. */
export function useMaintenance<Row extends VersionRead, Values>(
  { onAdd, onEdit, onDelete, foreseeRetirement }: MaintenanceCallbacks<Values>,
  nameOf: (row: Row) => string,
  form: Editing<Row, Values>['form'],
  retirement?: Retirement<Row, Values>,
): Editing<Row, Values> & { steps: Actions<Row> } {
  const { confirm, toast } = useFeedback();

  async function consequencesOf(row: Row, values?: Values) {
    const asked = retirement?.of(row, values) ?? [];
    return (
      await Promise.all(asked.map(async (what) => (await foreseeRetirement?.(what)) ?? []))
    ).flat();
  }

  async function agreeTo(consequences: Consequence[]) {
    const question = {
      message: '以下申请还在办理中，保存后会通知审核人和企业。确定保存？',
      detail: <ConsequenceList consequences={consequences} />,
      danger: true,
    };
    if (consequences.length > 0 && !(await confirm(question))) throw new Error('修改尚未保存');
  }

  const removal: Action<Row> = {
    label: '删除',
    danger: true,
    confirm: async (row) => ({
      message: `确定删除“${nameOf(row)}”？`,
      detail: retirement && (
        <>
          {retirement.warning}
          <ConsequenceList consequences={await consequencesOf(row)} />
        </>
      ),
      danger: true,
      cancelMessage: '已取消删除',
    }),
    async run({ id }) {
      if ((await onDelete(id))?.retired && retirement) toast(retirement.done, { tone: 'info' });
      else toast('删除成功');
    },
  };

  return {
    onAdd,
    onEdit,
    steps: [removal],
    form: ({ record, onSubmit, onClose }) =>
      form({
        record,
        onClose,
        async onSubmit(values) {
          if (record) await agreeTo(await consequencesOf(record, values));
          return onSubmit(values);
        },
      }),
  };
}
