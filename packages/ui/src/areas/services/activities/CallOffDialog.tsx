import { MAX_REJECTION_LENGTH, type Activity, type ActivityCallOff } from '@biopark/domain';
import { activityCallOffSchema } from '@biopark/domain/schemas';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';

interface CallOffDialogProps {
  activity: Activity;
  onSubmit(callOff: ActivityCallOff): Promise<unknown>;
  onClose(): void;
}

export const CallOffDialog = ({ activity, ...dialog }: CallOffDialogProps) => (
  <FormDialog
    {...dialog}
    title="取消活动"
    successMessage="活动已取消"
    submitLabel="确认取消活动"
    closeQuestion={null}
    schema={activityCallOffSchema}
    initial={{ id: activity.id, reason: '' }}
  >
    <Alert tone="warning">
      {`“${activity.title}”（${activity.eventDate}）已有 ${activity.personNum} 人报名${activity.pitchLimit > 0 ? `、${activity.pitchNum} 个项目入选路演` : ''}。取消后会通知他们，且不能恢复。`}
    </Alert>
    <Field
      name="reason"
      label="取消原因"
      required
      input={TextArea}
      maxLength={MAX_REJECTION_LENGTH}
      placeholder="所有人都会看到这段说明"
    />
  </FormDialog>
);
