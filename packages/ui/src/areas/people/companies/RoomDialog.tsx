import type { NewRooms, Room, RoomEdit } from '@biopark/domain/internal';
import { newRoomsSchema, roomEditSchema, roomRegionField } from '@biopark/domain/internal/schemas';
import { useRegions } from '../../../foundation/host/regions.ts';
import { optionsOf, Select } from '../../../foundation/inputs/Select.tsx';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { EmptyListNotice } from '../../../patterns/form/EmptyListNotice.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';

interface RoomDialogProps {
  /** Without it the dialog adds rooms. */
  room: Room | undefined;
  onAdd(rooms: NewRooms): Promise<unknown>;
  onEdit(edit: RoomEdit): Promise<unknown>;
  onClose(): void;
}

const placeFields = (regions: readonly string[]) => (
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
    <Field name="building" label="楼栋" required half placeholder="如 A1栋" />
    <Field name="floor" label="楼层" required half format="decimal" suffix="层" />
  </>
);

export function RoomDialog({ room, onAdd, onEdit, onClose }: RoomDialogProps) {
  const regions = useRegions(room?.region);
  const region = roomRegionField(regions);
  if (!room)
    return (
      <FormDialog
        title="新增房间"
        successMessage="新增成功"
        schema={newRoomsSchema.shape({ region })}
        initial={{ region: '', building: '', floor: '', numbers: '' }}
        onSubmit={onAdd}
        onClose={onClose}
      >
        {placeFields(regions)}
        <Field
          name="numbers"
          label="房号"
          required
          input={TextArea}
          placeholder="如 A1-0101、A1-0102"
          hint="可一次填写同一层的多个房号，用顿号、逗号或换行分隔。房号在全园区不能重复"
        />
      </FormDialog>
    );

  const { company: _company, ...fields } = room;
  return (
    <FormDialog
      title="编辑房间"
      successMessage="修改成功"
      schema={roomEditSchema.shape({ region })}
      initial={{ ...fields, floor: String(room.floor) }}
      onSubmit={onEdit}
      onClose={onClose}
    >
      {placeFields(regions)}
      <Field name="number" label="房号" required hint="已有账单上的房号不会改变" />
    </FormDialog>
  );
}
