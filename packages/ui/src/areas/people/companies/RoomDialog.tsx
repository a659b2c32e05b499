import {
  matchKey,
  type BuildingEntry,
  type NewRooms,
  type Room,
  type RoomEdit,
  type RoomPlace,
} from '@biopark/domain/internal';
import { newRoomsSchema, roomEditSchema, roomRegionField } from '@biopark/domain/internal/schemas';
import { useId } from 'react';
import { useWatch } from 'react-hook-form';
import { useRegions } from '../../../foundation/host/regions.ts';
import { optionsOf, Select } from '../../../foundation/inputs/Select.tsx';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { EmptyListNotice } from '../../../patterns/form/EmptyListNotice.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';

interface RoomDialogProps {
  /** Without it the dialog adds rooms. */
  room: Room | undefined;
  buildings?: readonly BuildingEntry[];
  onAdd(rooms: NewRooms): Promise<unknown>;
  onEdit(edit: RoomEdit): Promise<unknown>;
  onClose(): void;
}

/** Suggests the buildings of the chosen region, since a mistyped name would make a new one. */
function BuildingField({ buildings }: Pick<RoomDialogProps, 'buildings'>) {
  const list = useId();
  const { region, building = '' } = useWatch<RoomPlace>();
  const names = buildings?.filter((one) => one.region === region).map(({ name }) => name);
  const isNew =
    region && building.trim() && names?.every((name) => matchKey(name) !== matchKey(building));
  return (
    <>
      <Field
        name="building"
        label="楼栋"
        required
        half
        placeholder="如 A1栋"
        list={list}
        hint={isNew ? '该区域还没有这栋楼，保存时将新建' : undefined}
      />
      <datalist id={list}>
        {names?.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </datalist>
    </>
  );
}

const placeFields = (regions: readonly string[], buildings: RoomDialogProps['buildings']) => (
  <>
    <EmptyListNotice list="regions" of={regions} />
    <Field
      name="region"
      label="区域"
      required
      input={Select}
      options={optionsOf(regions)}
      emptyLabel="请选择"
    />
    <BuildingField buildings={buildings} />
    <Field name="floor" label="楼层" required half format="decimal" suffix="层" />
  </>
);

export function RoomDialog({ room, buildings, onAdd, onEdit, onClose }: RoomDialogProps) {
  const regions = useRegions(room?.region);
  const region = roomRegionField(regions);
  if (!room)
    return (
      <FormDialog
        title="新增房间"
        successMessage="新增成功"
        schema={newRoomsSchema.shape({ region })}
        initial={{ region: '', building: '', floor: '', numbers: '', area: '' }}
        onSubmit={onAdd}
        onClose={onClose}
      >
        {placeFields(regions, buildings)}
        <Field
          name="numbers"
          label="房号"
          required
          input={TextArea}
          placeholder="如 A1-0101、A1-0102"
          hint="可一次填写同一层的多个房号，用顿号、逗号或换行分隔。同一楼栋内不能重复"
        />
        <Field
          name="area"
          label="每间面积"
          half
          format="decimal"
          suffix="㎡"
          hint="用于计算入驻率"
        />
      </FormDialog>
    );

  const { id, version, building, number } = room;
  return (
    <FormDialog
      title="编辑房间"
      successMessage="修改成功"
      schema={roomEditSchema.shape({ region })}
      initial={{
        id,
        version,
        region: room.region,
        building,
        number,
        floor: String(room.floor),
        area: room.area ?? '',
      }}
      onSubmit={(edit) => onEdit({ ...edit, area: edit.area ?? null })}
      onClose={onClose}
    >
      {placeFields(regions, buildings)}
      <Field name="number" label="房号" required half hint="已有账单上的房号不会改变" />
      <Field name="area" label="面积" half format="decimal" suffix="㎡" />
    </FormDialog>
  );
}
