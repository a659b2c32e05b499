import {
  groupDigits,
  occupancyBasis,
  occupancyOf,
  vacantOf,
  type Building,
  type BuildingEdit,
  type BuildingEntry,
} from '@biopark/domain/internal';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Inline } from '../../../foundation/primitives/layout.ts';
import { TextLink, type Destination } from '../../../foundation/primitives/Link.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { Renewable } from '../../../patterns/form/Renewable.tsx';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { oneByOne, useDeletion } from '../../../patterns/list/useDeletion.tsx';
import { ShortList, type ShortListProps } from '../../../patterns/list/ShortList.tsx';

const BuildingDialog = onDemand(async () => (await import('./BuildingDialog.tsx')).BuildingDialog);

export interface BuildingTableProps extends ShortListProps<Building> {
  /** Where a building's name leads. @default the name is plain text */
  linkToBuilding?(building: Building): Destination;
  /** After it the host supplies the new `rows`. */
  onAdd(entry: BuildingEntry): Promise<unknown>;
  /** Renames a building, or moves it to another region. */
  onEdit(edit: BuildingEdit): Promise<unknown>;
  /** Offered for buildings without rooms only. */
  onDelete(id: string): Promise<unknown>;
}

/** The park's buildings, each with its rooms, area and occupancy. */
export function BuildingTable({
  linkToBuilding,
  onAdd,
  onEdit,
  onDelete,
  ...list
}: BuildingTableProps) {
  const [form, setForm] = useState<{ building?: Building }>();
  const { deleteRow } = useDeletion({ onDelete: oneByOne(onDelete) });
  const columns: Column<Building>[] = [
    { id: 'region', header: '区域', cell: (row) => row.region },
    {
      id: 'name',
      header: '楼栋',
      cell: (row) =>
        linkToBuilding ? <TextLink to={linkToBuilding(row)}>{row.name}</TextLink> : row.name,
    },
    { id: 'rooms', header: '房间（间）', kind: 'number', cell: (row) => row.rooms },
    { id: 'vacant', header: '空置（间）', kind: 'number', cell: vacantOf },
    {
      id: 'area',
      header: '面积（㎡）',
      kind: 'number',
      cell: (row) => (row.unmeasured < row.rooms ? groupDigits(row.area) : null),
    },
    {
      id: 'occupancy',
      header: '入驻率（%）',
      kind: 'number',
      cell: (row) => occupancyOf(row)?.toFixed(1),
    },
    {
      id: 'basis',
      header: '入驻率口径',
      cell: (row) => (row.rooms > 0 ? occupancyBasis(row) : null),
    },
    {
      id: 'actions',
      header: '操作',
      cell: (building) => (
        <Inline>
          <Button variant="link" onClick={() => setForm({ building })}>
            编辑
          </Button>
          {building.rooms === 0 && (
            <Button
              variant="link"
              danger
              onClick={() => deleteRow({ id: building.id, label: building.name })}
            >
              删除
            </Button>
          )}
        </Inline>
      ),
    },
  ];
  return (
    <>
      <ShortList
        {...list}
        label="楼栋"
        columns={columns}
        toolbar={
          <Button variant="primary" icon={<Plus />} onClick={() => setForm({})}>
            新增楼栋
          </Button>
        }
      />
      {form && (
        <Renewable
          record={form.building}
          from={{ page: list.rows && { rows: list.rows }, reload: list.onReload }}
        >
          {(building) => (
            <BuildingDialog
              building={building}
              onClose={() => setForm(undefined)}
              onSubmit={(entry) =>
                building
                  ? onEdit({ ...entry, id: building.id, version: building.version })
                  : onAdd(entry)
              }
            />
          )}
        </Renewable>
      )}
    </>
  );
}
