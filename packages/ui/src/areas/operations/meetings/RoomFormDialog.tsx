import type {
  MeetingOption,
  MeetingRoom,
  MeetingRoomDraft,
  Option,
} from '@biopark/domain/internal';
import { meetingRoomSchema } from '@biopark/domain/internal/schemas';
import { CheckboxRows } from '../../../foundation/inputs/CheckboxRows.tsx';
import { Select } from '../../../foundation/inputs/Select.tsx';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { TimeInput } from '../../../foundation/inputs/TimeInput.tsx';
import { EmptyListNotice } from '../../../patterns/form/EmptyListNotice.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import type { RecordFormProps } from '../../../patterns/workflow/EditableList.tsx';

interface RoomFormDialogProps extends RecordFormProps<MeetingRoom, MeetingRoomDraft> {
  places: readonly Option[];
  facilities: readonly MeetingOption[];
}

const NEW_ROOM = {
  name: '',
  placeId: '',
  rate: '',
  opensAt: '08:30',
  closesAt: '18:00',
  facilityIds: [],
};

export function RoomFormDialog({
  record: room,
  places,
  facilities,
  onSubmit,
  onClose,
}: RoomFormDialogProps) {
  const { name, placeId, rate, opensAt, closesAt, facilityIds } = room ?? NEW_ROOM;
  return (
    <FormDialog
      title={room ? '编辑会议室' : '新增会议室'}
      successMessage={room ? '修改成功' : '添加成功'}
      schema={meetingRoomSchema}
      initial={{
        name,
        placeId,
        rate,
        opensAt,
        closesAt,
        facilityIds,
        capacity: String(room?.capacity ?? ''),
        note: room?.note ?? '',
      }}
      onSubmit={onSubmit}
      onClose={onClose}
    >
      <EmptyListNotice list="meetingPlaces" of={places} />
      <Field name="name" label="会议室名称" required half />
      <Field
        name="placeId"
        label="场地"
        required
        half
        input={Select}
        options={places}
        emptyLabel="请选择"
      />
      <Field name="capacity" label="容纳人数" required half format="digits" suffix="人" />
      <Field
        name="rate"
        label="每小时费用"
        required
        half
        format="decimal"
        suffix="元"
        hint={room && '已有的预约仍按原价结算'}
      />
      <Field name="opensAt" label="开放时间" required half input={TimeInput} />
      <Field name="closesAt" label="关闭时间" required half input={TimeInput} />
      {facilities.length > 0 && (
        <Field
          name="facilityIds"
          label="设施"
          input={CheckboxRows}
          groups={[{ id: 'free', name: '免费使用', children: facilities }]}
        />
      )}
      <Field name="note" label="使用须知" input={TextArea} maxLength={200} />
    </FormDialog>
  );
}
