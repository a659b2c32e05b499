import {
  gradingProgrammeLabels,
  INDUSTRIAL_LINES,
  MAX_PROJECT_SUMMARY_LENGTH,
  type Company,
  type GradingLine,
  type GradingProgramme,
  type GradingSupplement,
  type NewGradedApplication,
} from '@biopark/domain/internal';
import { gradedApplicationFormSchema, gradingNoteSchemas } from '@biopark/domain/internal/schemas';
import { useWatch } from 'react-hook-form';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { Select } from '../../../foundation/inputs/Select.tsx';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import { UploadSlot } from '../../../patterns/files/UploadSlot.tsx';
import { CompanyField } from '../../../patterns/form/CompanyField.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { lineOptions } from './gradingColumns.tsx';
import { NoteField, type StepDialogProps } from './stepDialog.tsx';

interface ApplyDialogProps {
  programme: GradingProgramme;
  line: GradingLine | undefined;
  ownCompany: Company | undefined;
  searchCompanies: SearchOptions | undefined;
  contact: Partial<Pick<NewGradedApplication, 'contacts' | 'tel'>> | undefined;
  upload: UploadFile | undefined;
  onAdd(application: NewGradedApplication): Promise<unknown>;
  onClose(): void;
}

function IndustrialFields({ search }: { search: SearchOptions | undefined }) {
  const line: unknown = useWatch({ name: 'line' });
  return (
    <>
      <CompanyField search={search} />
      <Field
        name="line"
        label="申报类别"
        required
        half={line !== 'credit'}
        input={Select}
        options={lineOptions(INDUSTRIAL_LINES)}
        emptyLabel="请选择"
      />
      {line !== 'credit' && (
        <Field name="amount" label="申请金额" required half format="decimal" suffix="万元" />
      )}
    </>
  );
}

const incubationFields = (
  <>
    <Field name="teamName" label="团队或企业名称" required />
    <Field name="teamSize" label="团队人数" required half format="digits" suffix="人" />
    <Field name="space" label="所需面积" required half format="decimal" suffix="㎡" />
  </>
);

export function ApplyDialog({
  programme,
  ownCompany,
  contact,
  upload,
  ...props
}: ApplyDialogProps) {
  return (
    <FormDialog
      title={gradingProgrammeLabels[programme]}
      size="large"
      submitLabel="提交"
      successMessage="提交成功"
      schema={gradedApplicationFormSchema(programme)}
      initial={{
        ...(programme === 'industrial'
          ? {
              line: props.line ?? '',
              amount: '',
              company: ownCompany ? { value: ownCompany.id, label: ownCompany.name } : null,
            }
          : { teamName: '', teamSize: '', space: '' }),
        projectName: '',
        contacts: contact?.contacts ?? '',
        tel: contact?.tel ?? '',
        summary: '',
        files: [],
      }}
      onSubmit={({ company, files, ...application }) =>
        props.onAdd({
          ...application,
          companyId: company?.value,
          fileIds: files.map(({ id }) => id),
        })
      }
      onClose={props.onClose}
    >
      <Field name="projectName" label="项目名称" required />
      {programme === 'industrial' ? (
        <IndustrialFields search={props.searchCompanies} />
      ) : (
        incubationFields
      )}
      <Field name="contacts" label="联系人" required half />
      <Field name="tel" label="联系电话" required half inputMode="tel" />
      <Field
        name="summary"
        label="项目简介"
        required
        input={TextArea}
        maxLength={MAX_PROJECT_SUMMARY_LENGTH}
        placeholder="专家依据简介和材料评分，请写明内容、进展和团队"
      />
      {upload && <Field name="files" label="申报材料" input={UploadSlot} upload={upload} />}
    </FormDialog>
  );
}

export const SupplementDialog = ({
  application,
  upload,
  onSubmit,
  onClose,
}: StepDialogProps<GradingSupplement> & { upload: UploadFile | undefined }) => (
  <FormDialog
    title="补充材料"
    submitLabel="提交"
    successMessage="提交成功"
    schema={gradingNoteSchemas.supplementForm}
    initial={{ id: application.id, note: '', files: [] }}
    onSubmit={({ files, ...supplement }) =>
      onSubmit({ ...supplement, fileIds: files.map(({ id }) => id) })
    }
    onClose={onClose}
  >
    <Alert tone="warning">园区要求补充：{application.note}</Alert>
    <NoteField label="补充说明" required />
    {upload && <Field name="files" label="补充的文件" input={UploadSlot} upload={upload} />}
  </FormDialog>
);
