import {
  floorName,
  groupDigits,
  sumOfTallies,
  vacantOf,
  type BuildingEntry,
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
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { ImportSheet } from '../../../patterns/imports/importTypes.ts';
import { sheetsOf } from '../../../patterns/imports/SheetButtons.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { oneByOne, useDeletion } from '../../../patterns/list/useDeletion.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';
import { companyNameCell, type CompanyLinkProps } from './companyFacts.tsx';
import { measuredArea, occupancyFigure, roomStateTag } from './roomFacts.tsx';

const RoomDialog = onDemand(async () => (await import('./RoomDialog.tsx')).RoomDialog);

export interface RoomTableProps
  extends ListProps<Page<Room> & RoomTotals, RoomQuery>, CompanyLinkProps {
  /** The form suggests their names. @default none */
  buildings?: readonly BuildingEntry[];
  /** Adds rooms on one floor, and their building if it is new. */
  onAdd(rooms: NewRooms): Promise<unknown>;
  /** Previews or stores a sheet of rooms. Without it there is no 导入. */
  onImport?: ImportSheet;
  /** Without it there is no 下载模板. */
  onDownloadTemplate?(): Promise<File>;
  /** Moves, renumbers or resizes a room. */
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
      { value: 'reserved', label: '待入驻' },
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
        id: 'area',
        header: '面积（㎡）',
        kind: 'number',
        cell: (row) => row.area && groupDigits(row.area),
      },
      {
        id: 'state',
        header: '状态',
        cell: (row) => roomStateTag(row.company ? 'taken' : row.nextLease ? 'reserved' : 'free'),
      },
      {
        id: 'company',
        header: '使用企业',
        kind: 'prose',
        cell({ company, nextLease }) {
          const shown = company ?? nextLease?.company;
          return shown && companyNameCell(shown, linkToCompany);
        },
      },
      {
        id: 'term',
        header: '租期',
        cell: ({ lease, nextLease }) =>
          lease ? `至 ${lease.endDate}` : nextLease && `${nextLease.startDate} 起`,
      },
    ],
    [linkToCompany],
  );

  const { deleteStep } = useDeletion({ onDelete: oneByOne(onDelete) });
  const { page } = list;
  const tally = page && sumOfTallies([{ ...page, rooms: page.total }]);
  const regions = useAllRegions();
  const form = (room: Room | undefined, onClose: () => void) => (
    <RoomDialog
      room={room}
      buildings={props.buildings}
      onAdd={onAdd}
      onEdit={onEdit}
      onClose={onClose}
    />
  );
  return (
    <RecordList
      list={list}
      label="房间"
      sheets={{ subject: '房间', acceptsCsv: true, ...sheetsOf(props) }}
      columns={columns}
      filters={roomFilters(regions)}
      steps={[
        { label: '编辑', dialog: (room, { onClose }) => form(room, onClose) },
        deleteStep<Room>((room) => `${room.building} ${room.number}`, {
          when: (room) => !room.company && !room.nextLease,
        }),
      ]}
      heading={
        <Figures
          label="房间汇总"
          items={[
            { label: '楼栋', value: page?.buildings, unit: '栋' },
            { label: '使用中', value: tally?.taken, unit: '间' },
            ...(tally?.reserved ? [{ label: '待入驻', value: tally.reserved, unit: '间' }] : []),
            { label: '空置', value: tally && vacantOf(tally), unit: '间' },
            { label: '总面积', value: measuredArea(tally), unit: '㎡' },
            occupancyFigure(tally),
          ]}
        />
      }
      adding={{ label: '新增房间', dialog: (onClose) => form(undefined, onClose) }}
    />
  );
}
