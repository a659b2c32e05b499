import {
  earliestAppointmentDate,
  MAX_VISIT_PURPOSE_LENGTH,
  offeredEntries,
  parkDate,
  type NewVisit,
} from '@biopark/domain/internal';
import { visitFormSchema } from '@biopark/domain/internal/schemas';
import { useParkLists } from '../../../foundation/host/useParkLists.ts';
import { DateInput } from '../../../foundation/inputs/DateInput.tsx';
import { RadioGroup } from '../../../foundation/inputs/RadioGroup.tsx';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { useEnvironment } from '../../../foundation/theme/environment.ts';
import { EmptyListNotice } from '../../../patterns/form/EmptyListNotice.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import type { AddDialogProps } from './appointmentProps.ts';
import { ContactFields } from './ContactFields.tsx';
import { VisitPlacesInput } from './VisitPlacesInput.tsx';

const YES_OR_NO = [
  { value: 'true', label: '是' },
  { value: 'false', label: '否' },
];

export function VisitDialog({
  initial,
  searchCompanies,
  onAdd,
  onClose,
}: AddDialogProps<NewVisit>) {
  const today = parkDate(useEnvironment().now());
  const places = offeredEntries(useParkLists().visitPlaces);
  return (
    <FormDialog
      title="参观预约申请"
      successMessage="预约已提交，请等待审核"
      schema={visitFormSchema(today)}
      initial={{
        ...initial,
        intentionVisit: [],
        whetherOutsideCity: '',
        visitorsNum: '',
        visitDate: '',
        visitPurpose: '',
      }}
      onSubmit={({ company, ...visit }) =>
        onAdd({ ...visit, companyId: company?.value, companyName: company?.label })
      }
      onClose={onClose}
    >
      <EmptyListNotice list="visitPlaces" of={places} />
      <ContactFields search={searchCompanies} />
      <Field
        name="intentionVisit"
        label="参观意向"
        required
        input={VisitPlacesInput}
        places={places}
      />
      <Field
        name="whetherOutsideCity"
        label="是否来自成都市外"
        required
        input={RadioGroup}
        options={YES_OR_NO}
      />
      <Field name="visitorsNum" label="参观人数" required half format="decimal" suffix="人" />
      <Field
        name="visitDate"
        label="参观日期"
        required
        half
        input={DateInput}
        min={earliestAppointmentDate(today)}
      />
      <Field
        name="visitPurpose"
        label="参观目的"
        required
        input={TextArea}
        maxLength={MAX_VISIT_PURPOSE_LENGTH}
      />
    </FormDialog>
  );
}
