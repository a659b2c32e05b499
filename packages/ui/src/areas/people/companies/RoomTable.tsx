import {
  floorName,
  type NewRooms,
  type Page,
  type Room,
  type RoomEdit,
  type RoomQuery,
  type RoomTotals,
} from '@biopark/domain/internal';
import { useMemo } from 'react';
import { useAllRegions } from '../../../foundation/host/regions.ts';
import { optionsOf } from '../../../foundation/inputs/Select.tsx';
import { Figures } from '../../../foundation/primitives/Figures.tsx';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { oneByOne, useDeletion } from '../../../patterns/list/useDeletion.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';
import { companyNameCell, type CompanyLinkProps } from './companyFacts.tsx';

const RoomDialog = onDemand(async () => (await import('./RoomDialog.tsx')).RoomDialog);

export interface RoomTableProps
  extends ListProps<Page<Room> & RoomTotals, RoomQuery>, CompanyLinkProps {
  /** Adds rooms on one floor. A building begins with its first room. */
  onAdd(rooms: NewRooms): Promise<unknown>;
  /** Moves or renumbers a room. */
  onEdit(edit: RoomEdit): Promise<unknown>;
  /** Offered for free rooms only. */
  onDelete(id: string): Promise<unknown>;
}

const roomFilters = (regions: readonly string[]): FilterField<RoomQuery>[] => [
  { kind: 'text', name: 'keyword', label: '楼栋或房号' },
  { kind: 'text', name: 'companyName', label: '使用企业' },
  { kind: 'select', name: 'region', label: '所在区域', options: optionsOf(regions) },
  {
    kind: 'select',
    name: 'state',
    label: '状态',
    options: [
      { value: 'free', label: '空置' },
      { value: 'taken', label: '使用中' },
    ],
  },
];

/** The park's rooms by building and floor, with who uses each. */
export function RoomTable(props: RoomTableProps) {
  const { linkToCompany, onAdd, onEdit, onDelete } = props;
  const list = useListController(props);

  const columns = useMemo(
    (): Column<Room>[] => [
      { id: 'region', header: '区域', cell: (row) => row.region },
      { id: 'building', header: '楼栋', cell: (row) => row.building },
      { id: 'floor', header: '楼层', cell: (row) => floorName(row.floor) },
      { id: 'number', header: '房号', cell: (row) => row.number },
      {
        id: 'state',
        header: '状态',
        cell: (row) => (row.company ? <Tag tone="success">使用中</Tag> : <Tag>空置</Tag>),
      },
      {
        id: 'company',
        header: '使用企业',
        kind: 'prose',
        cell: (row) => row.company && companyNameCell(row.company, linkToCompany),
      },
    ],
    [linkToCompany],
  );

  const { deleteStep } = useDeletion({ onDelete: oneByOne(onDelete) });
  const { page } = list;
  const regions = useAllRegions();
  const form = (room: Room | undefined, onClose: () => void) => (
    <RoomDialog room={room} onAdd={onAdd} onEdit={onEdit} onClose={onClose} />
  );
  return (
    <RecordList
      list={list}
      label="房间"
      columns={columns}
      filters={roomFilters(regions)}
      steps={[
        { label: '编辑', dialog: (room, { onClose }) => form(room, onClose) },
        deleteStep<Room>((room) => room.number, { when: (room) => !room.company }),
      ]}
      heading={
        <Figures
          label="房间汇总"
          items={[
            { label: '楼栋', value: page?.buildings, unit: '栋' },
            { label: '使用中', value: page?.taken, unit: '间' },
            { label: '空置', value: page && page.total - page.taken, unit: '间' },
          ]}
        />
      }
      adding={{ label: '新增房间', dialog: (onClose) => form(undefined, onClose) }}
    />
  );
}
