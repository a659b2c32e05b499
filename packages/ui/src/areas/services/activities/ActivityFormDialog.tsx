import { parkDate, type ActivityDetail, type NewActivity } from '@biopark/domain/internal';
import { newActivitySchema } from '@biopark/domain/internal/schemas';
import { DateInput } from '../../../foundation/inputs/DateInput.tsx';
import { RadioGroup } from '../../../foundation/inputs/RadioGroup.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { useEnvironment } from '../../../foundation/theme/environment.ts';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { textsOf } from '../../../patterns/form/textsOf.ts';
import { RichTextInput } from '../../../patterns/richText/RichTextInput.tsx';

interface ActivityFormDialogProps {
  /** The activity to copy and correct. */
  rejected: ActivityDetail | undefined;
  onSubmit(activity: NewActivity): Promise<unknown>;
  onClose(): void;
}

const idOptions = [
  { value: 'false', label: '不需要' },
  { value: 'true', label: '需要' },
];

export function ActivityFormDialog({ rejected, onSubmit, onClose }: ActivityFormDialogProps) {
  const today = parkDate(useEnvironment().now());
  return (
    <FormDialog
      title={rejected ? '修改并重新提交' : '发起活动'}
      size="large"
      successMessage="已提交，审核通过后发布"
      submitLabel="提交审核"
      schema={newActivitySchema}
      initial={{
        ...textsOf(
          rejected,
          'title',
          'location',
          'eventDate',
          'applyDeadline',
          'peopleLimit',
          'content',
        ),
        pitchLimit: String(rejected?.pitchLimit || ''),
        needsIdcard: String(rejected?.needsIdcard ?? false),
      }}
      onSubmit={(activity) => onSubmit({ ...activity, previousId: rejected?.id })}
      onClose={onClose}
    >
      {rejected && (
        <Alert tone="warning">
          {rejected.lapsed ? '失效' : '驳回'}原因：{rejected.rejectionReasons}
        </Alert>
      )}
      <Field name="title" label="活动标题" required half />
      <Field name="location" label="活动地点" required half />
      <Field name="eventDate" label="活动日期" required half input={DateInput} min={today} />
      <Field
        name="applyDeadline"
        label="报名截止日期"
        required
        half
        input={DateInput}
        min={today}
        hint="当天仍可报名"
      />
      <Field name="peopleLimit" label="人数上限" required half format="digits" suffix="人" />
      <Field
        name="needsIdcard"
        label="报名时登记身份证号"
        half
        input={RadioGroup}
        options={idOptions}
        hint="主办方只能看到首尾几位"
      />
      <Field
        name="pitchLimit"
        label="路演名额"
        half
        format="digits"
        suffix="个项目"
        hint="填写后即为路演，企业可申请上台；普通活动留空"
      />
      <Field name="content" label="活动内容" required input={RichTextInput} />
    </FormDialog>
  );
}
