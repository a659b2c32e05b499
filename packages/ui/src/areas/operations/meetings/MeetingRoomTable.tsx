import {
  groupDigits,
  type MeetingOption,
  type MeetingRoom,
  type MeetingRoomDraft,
  type MeetingRoomEdit,
  type MeetingRoomQuery,
  type Page,
} from '@biopark/domain/internal';
import { useMemo } from 'react';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { useAvailabilityColumn } from '../../../patterns/bookings/useAvailabilityColumn.tsx';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { useDeletion, type DeletionProps } from '../../../patterns/list/useDeletion.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import { EditableList } from '../../../patterns/workflow/EditableList.tsx';

const RoomFormDialog = onDemand(async () => (await import('./RoomFormDialog.tsx')).RoomFormDialog);

export interface MeetingRoomTableProps
  extends ListProps<Page<MeetingRoom>, MeetingRoomQuery>, Pick<DeletionProps, 'onDelete'> {
  /** Where a room can be. */
  places: readonly MeetingOption[];
  /** What a room can be fitted with. */
  facilities: readonly MeetingOption[];
  /** Takes a new room. */
  onAdd(draft: MeetingRoomDraft): Promise<unknown>;
  /** Takes a changed room, with the version that was read. */
  onEdit(edit: MeetingRoomEdit): Promise<unknown>;
  /** Opens a room to reservations, or closes it. */
  onAvailableChange(id: string, available: boolean): Promise<unknown>;
}

const facts: Column<MeetingRoom>[] = [
  { id: 'name', header: '会议室', cell: (room) => room.name },
  { id: 'place', sortBy: 'placeName', header: '场地', cell: (room) => room.placeName },
  { id: 'facilities', header: '设施', kind: 'prose', cell: (room) => room.facilities.join('、') },
  { id: 'hours', header: '开放时间', cell: (room) => `${room.opensAt}–${room.closesAt}` },
  { id: 'capacity', header: '容纳人数', kind: 'number', cell: (room) => room.capacity },
  { id: 'rate', header: '费用（元/小时）', kind: 'number', cell: (room) => groupDigits(room.rate) },
];

const openWords = { header: '状态', on: '开放', off: '停用' };

/** The meeting rooms, for those who keep them. */
export function MeetingRoomTable(props: MeetingRoomTableProps) {
  const list = useListController(props);
  const { deleteStep } = useDeletion(props);
  const availability = useAvailabilityColumn(openWords, props.onAvailableChange);
  const columns = useMemo((): Column<MeetingRoom>[] => [...facts, availability], [availability]);
  const places = props.places.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <EditableList
      list={list}
      label="会议室列表"
      columns={columns}
      filters={[
        { kind: 'text', name: 'name', label: '名称' },
        { kind: 'select', name: 'placeId', label: '场地', options: places },
      ]}
      onAdd={props.onAdd}
      onEdit={props.onEdit}
      form={(form) => <RoomFormDialog {...form} places={places} facilities={props.facilities} />}
      steps={[deleteStep<MeetingRoom>((row) => row.name)]}
    />
  );
}
