import {
  earliestAppointmentDate,
  labChecklistFields,
  labServices,
  LATEST_LAB_TIME,
  offeredEntries,
  parkDate,
  type ListEntry,
  type NewLabBooking,
} from '@biopark/domain/internal';
import { labFormSchema } from '@biopark/domain/internal/schemas';
import { useWatch } from 'react-hook-form';
import { entryOptions, useParkLists } from '../../../foundation/host/useParkLists.ts';
import { DateInput } from '../../../foundation/inputs/DateInput.tsx';
import { RadioGroup } from '../../../foundation/inputs/RadioGroup.tsx';
import { TimeInput } from '../../../foundation/inputs/TimeInput.tsx';
import { useEnvironment } from '../../../foundation/theme/environment.ts';
import { EmptyListNotice } from '../../../patterns/form/EmptyListNotice.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import type { AddDialogProps } from './appointmentProps.ts';
import { ClashNotice, type FindLabClashes } from './ClashNotice.tsx';
import { ContactFields } from './ContactFields.tsx';
import { LabChecklistTree } from './LabChecklistTree.tsx';

interface LabDialogProps extends AddDialogProps<NewLabBooking> {
  findClashes: FindLabClashes | undefined;
}

/** Each laboratory keeps its own ticks, so looking at another one loses nothing. */
function ChecklistField({ labs }: { labs: readonly ListEntry[] }) {
  const lab = Number(useWatch({ name: 'appointmentType' }));
  if (labServices(labs, lab).length === 0) return null;
  return (
    <Field
      key={lab}
      name={`checklists.lab${lab}`}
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
  const labs = offeredEntries(useParkLists().labs);
  const timeField = { required: true, half: true, input: TimeInput, max: LATEST_LAB_TIME };
  return (
    <FormDialog
      title="实验室预约申请"
      size="large"
      successMessage="预约已提交，请等待审核"
      schema={labFormSchema(today)}
      initial={{
        ...initial,
        appointmentType: labs[0]?.id ?? '',
        date: '',
        startTime: '',
        endTime: '',
        checklists: Object.fromEntries(labs.map(({ id }) => [`lab${id}`, {}])),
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
          [labChecklistFields[appointmentType] ?? 'checklist']:
            rest.checklists[`lab${appointmentType}`] ?? {},
        })
      }
      onClose={onClose}
    >
      <EmptyListNotice list="labs" of={labs} />
      <ContactFields search={searchCompanies} />
      <Field
        name="appointmentType"
        label="预约意向"
        required
        half
        input={RadioGroup}
        options={entryOptions(labs)}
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
      <ChecklistField labs={labs} />
    </FormDialog>
  );
}
