import {
  MAX_PITCH_FILES,
  MAX_PITCH_INTRODUCTION,
  PITCH_ROUNDS,
  type ActivityFacts,
  type NewPitch,
  type PitchDetail,
} from '@biopark/domain/internal';
import { pitchFormSchema } from '@biopark/domain/internal/schemas';
import { optionsOf, Select } from '../../../foundation/inputs/Select.tsx';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { TextInput } from '../../../foundation/inputs/TextInput.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { UploadSlot, type UploadSlotProps } from '../../../patterns/files/UploadSlot.tsx';
import { applicantOf, type ApplicantProps } from '../../../patterns/form/applicant.ts';
import { CompanyField } from '../../../patterns/form/CompanyField.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { textsOf } from '../../../patterns/form/textsOf.ts';

export interface PitchingProps extends ApplicantProps {
  /** Stores a file of the business plan, such as `api.files.upload`. Without it none can be added. */
  upload?: UploadSlotProps['upload'];
  /** Takes a company's application to pitch. Without it nobody can apply. */
  onPitch?(pitch: NewPitch): Promise<unknown>;
}

interface PitchFormProps {
  pitching: PitchingProps;
  roadshow: ActivityFacts;
  /** A rejected or withdrawn application to start from. */
  earlier?: PitchDetail;
  onSubmitted(): void;
  onClose(): void;
}

export function PitchForm({ pitching, roadshow, earlier, onSubmitted, onClose }: PitchFormProps) {
  const { company, name, tel } = applicantOf(pitching);
  const typed = { required: true, half: true, input: TextInput };
  return (
    <FormDialog
      title="申请路演"
      size="large"
      successMessage="已提交，审核结果会通知您"
      submitLabel="提交审核"
      schema={pitchFormSchema}
      initial={{
        ...textsOf(earlier, 'projectName', 'round', 'amount', 'introduction'),
        company: earlier ? { value: earlier.companyId, label: earlier.companyName } : company,
        speaker: earlier?.speaker ?? name,
        tel: earlier?.tel ?? tel,
        files: earlier?.files ?? [],
      }}
      onSubmit={async ({ company: chosen, files, ...pitch }) => {
        const fileIds = files.map(({ id }) => id);
        await pitching.onPitch?.({
          ...pitch,
          activityId: roadshow.id,
          companyId: chosen?.value,
          fileIds,
        });
        onSubmitted();
      }}
      onClose={onClose}
    >
      <Muted>
        {roadshow.title}，{roadshow.eventDate}
        。入选后公开项目名称、企业名称和融资轮次；其余内容只有园区的审核人员可见。
      </Muted>
      {earlier?.state === 'rejected' && (
        <Alert tone="warning">驳回原因：{earlier.rejectionReasons}</Alert>
      )}
      {!company && <CompanyField search={pitching.searchCompanies} />}
      <Field name="projectName" label="项目名称" required />
      <Field
        name="round"
        label="融资轮次"
        required
        half
        input={Select}
        options={optionsOf(PITCH_ROUNDS)}
        emptyLabel="请选择"
      />
      <Field name="amount" label="拟融资金额" {...typed} format="decimal" suffix="万元" />
      <Field name="speaker" label="路演人" {...typed} />
      <Field name="tel" label="联系电话" {...typed} inputMode="tel" />
      <Field
        name="introduction"
        label="项目简介"
        required
        input={TextArea}
        maxLength={MAX_PITCH_INTRODUCTION}
        placeholder="技术、进展、团队和资金用途"
      />
      <Field
        name="files"
        label="商业计划书（BP）"
        required
        input={UploadSlot}
        upload={pitching.upload}
        maxFiles={MAX_PITCH_FILES}
      />
    </FormDialog>
  );
}
