import {
  groupDigits,
  meetingOptionLabels,
  type MeetingNameQuery,
  type MeetingOption,
  type MeetingOptionDraft,
  type MeetingOptionKind,
  type Page,
} from '@biopark/domain/internal';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { useDeletion, type DeletionProps } from '../../../patterns/list/useDeletion.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import { EditableList } from '../../../patterns/workflow/EditableList.tsx';

const OptionFormDialog = onDemand(
  async () => (await import('./OptionFormDialog.tsx')).OptionFormDialog,
);

export interface MeetingOptionTableProps
  extends ListProps<Page<MeetingOption>, MeetingNameQuery>, Pick<DeletionProps, 'onDelete'> {
  /** Places, facilities or paid services. */
  kind: MeetingOptionKind;
  /** Takes a new entry. */
  onAdd(draft: MeetingOptionDraft): Promise<unknown>;
  /** Takes a changed entry, with the version that was read. */
  onEdit(edit: MeetingOption): Promise<unknown>;
}

const name: Column<MeetingOption> = { id: 'name', header: '名称', cell: (option) => option.name };
const note: Column<MeetingOption> = {
  id: 'note',
  header: '说明',
  kind: 'prose',
  cell: (option) => option.note,
};

const columnsFor: Record<MeetingOptionKind, Column<MeetingOption>[]> = {
  place: [name, { ...note, header: '地址' }],
  facility: [name, note],
  service: [
    name,
    {
      id: 'price',
      header: '单价（元）',
      kind: 'number',
      cell: ({ price }) => price && groupDigits(price),
    },
    { id: 'unit', header: '计价单位', cell: (option) => option.unit },
    note,
  ],
};

const filters: FilterField<MeetingNameQuery>[] = [{ kind: 'text', name: 'name', label: '名称' }];

/** The places that rooms are in, their fittings, or the services that can be ordered with them. */
export function MeetingOptionTable(props: MeetingOptionTableProps) {
  const { kind, onAdd, onEdit } = props;
  const list = useListController(props);
  const { deleteStep } = useDeletion(props);
  return (
    <EditableList
      list={list}
      label={`${meetingOptionLabels[kind]}列表`}
      columns={columnsFor[kind]}
      filters={filters}
      onAdd={onAdd}
      onEdit={onEdit}
      form={(form) => <OptionFormDialog {...form} kind={kind} />}
      steps={[deleteStep<MeetingOption>((row) => row.name)]}
    />
  );
}
