import {
  earliestAppointmentDate,
  labChecklistFields,
  labTypeLabels,
  LATEST_LAB_TIME,
  parkDate,
  type NewLabBooking,
} from '@biopark/domain/internal';
import { labFormSchema } from '@biopark/domain/internal/schemas';
import { useWatch } from 'react-hook-form';
import { DateInput } from '../../../foundation/inputs/DateInput.tsx';
import { RadioGroup } from '../../../foundation/inputs/RadioGroup.tsx';
import { TimeInput } from '../../../foundation/inputs/TimeInput.tsx';
import { useEnvironment } from '../../../foundation/theme/environment.ts';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import type { AddDialogProps } from './appointmentProps.ts';
import { ClashNotice, type FindLabClashes } from './ClashNotice.tsx';
import { ContactFields } from './ContactFields.tsx';
import { LabChecklistTree } from './LabChecklistTree.tsx';

interface LabDialogProps extends AddDialogProps<NewLabBooking> {
  findClashes: FindLabClashes | undefined;
}

const LABS = Object.entries(labTypeLabels).map(([value, label]) => ({ value, label }));

/** Each laboratory keeps its own ticks, so looking at the other one loses nothing. */
function ChecklistField() {
  const lab = useWatch({ name: 'appointmentType' }) === '2' ? 2 : 1;
  return (
    <Field
      key={lab}
      name={labChecklistFields[lab]}
      label="需求意向"
      input={LabChecklistTree}
      lab={lab}
    />
  );
}

export function LabDialog({
  initial,
  searchCompanies,
  findClashes,
  onAdd,
  onClose,
}: LabDialogProps) {
  const today = parkDate(useEnvironment().now());
  const timeField = { required: true, half: true, input: TimeInput, max: LATEST_LAB_TIME };
  return (
    <FormDialog
      title="实验室预约申请"
      size="large"
      successMessage="预约已提交，请等待审核"
      schema={labFormSchema(today)}
      initial={{
        ...initial,
        appointmentType: '1',
        date: '',
        startTime: '',
        endTime: '',
        parallelLaboratory: {},
        innovationLaboratory: {},
      }}
      onSubmit={({ company, contacts, tel, appointmentType, date, ...rest }) =>
        onAdd({
          contacts,
          tel,
          appointmentType,
          companyId: company?.value,
          companyName: company?.label,
          startTime: `${date} ${rest.startTime}`,
          endTime: `${date} ${rest.endTime}`,
          [labChecklistFields[appointmentType]]: rest[labChecklistFields[appointmentType]],
        })
      }
      onClose={onClose}
    >
      <ContactFields search={searchCompanies} />
      <Field
        name="appointmentType"
        label="预约意向"
        required
        half
        input={RadioGroup}
        options={LABS}
      />
      <Field
        name="date"
        label="预约日期"
        required
        half
        input={DateInput}
        min={earliestAppointmentDate(today)}
      />
      <Field name="startTime" label="开始时间" {...timeField} />
      <Field name="endTime" label="结束时间" {...timeField} />
      {findClashes && <ClashNotice findClashes={findClashes} />}
      <ChecklistField />
    </FormDialog>
  );
}
