import {
  MAX_HAZARD_TEXT_LENGTH,
  parkDate,
  type Inspection,
  type Option,
} from '@biopark/domain/internal';
import { inspectionFormSchema } from '@biopark/domain/internal/schemas';
import { DateInput } from '../../../foundation/inputs/DateInput.tsx';
import { useEnvironment } from '../../../foundation/theme/environment.ts';
import { CompanyField } from '../../../patterns/form/CompanyField.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { textsOf } from '../../../patterns/form/textsOf.ts';
import { hazardDraft, HazardFields } from './HazardFields.tsx';
import type { InspectionEditing } from './InspectionTable.tsx';

interface InspectionDialogProps {
  /** Absent for a new one. */
  inspection?: Inspection;
  /** The hazard to scroll to. */
  hazardId?: string;
  /** A new inspection's first choice. */
  company: Option | null;
  editing: Pick<InspectionEditing, 'onAdd' | 'onEdit' | 'searchCompanies' | 'upload'>;
  onClose(): void;
}

export function InspectionDialog({
  inspection,
  hazardId,
  company,
  editing,
  onClose,
}: InspectionDialogProps) {
  const today = parkDate(useEnvironment().now());
  return (
    <FormDialog
      title={inspection ? '编辑安全检查记录' : '新增安全检查记录'}
      size="large"
      successMessage={inspection ? '修改成功' : '添加成功'}
      schema={inspectionFormSchema}
      initial={{
        ...textsOf(inspection, 'contactName', 'contactTel', 'remarks'),
        company: inspection
          ? { value: inspection.companyId, label: inspection.companyName }
          : company,
        checkTime: inspection?.checkTime ?? today,
        dangerList: inspection?.dangerList.map(hazardDraft) ?? [],
      }}
      onSubmit={({ company: chosen, dangerList, ...fields }) => {
        const form = {
          ...fields,
          dangerList: dangerList.map(({ img, ...hazard }) => ({
            ...hazard,
            fileIds: img.map(({ id }) => id),
          })),
        };
        return inspection
          ? editing.onEdit({ ...form, id: inspection.id, version: inspection.version })
          : editing.onAdd({ ...form, companyId: chosen?.value ?? '' });
      }}
      onClose={onClose}
    >
      <CompanyField search={inspection ? undefined : editing.searchCompanies} />
      <Field name="checkTime" label="检查日期" required half input={DateInput} max={today} />
      <Field name="contactName" label="联系人" half />
      <Field name="contactTel" label="联系电话" half inputMode="tel" />
      <Field name="remarks" label="备注" half maxLength={MAX_HAZARD_TEXT_LENGTH} />
      <HazardFields
        upload={editing.upload}
        stored={[...(inspection?.dangerList ?? []), ...(inspection?.removedList ?? [])]}
        shownIndex={inspection?.dangerList.findIndex(({ id }) => id === hazardId)}
      />
    </FormDialog>
  );
}
