import {
  formatInstant,
  slotChoiceOf,
  type MeetingEnding,
  type MeetingOption,
  type Reservation,
} from '@biopark/domain';
import { meetingEndingSchema } from '@biopark/domain/schemas';
import { labelOfBooking } from '../bookings/useBookingActions.tsx';
import { Field } from '../form/Field.tsx';
import { FormDialog } from '../form/FormDialog.tsx';
import { TimeInput } from '../inputs/TimeInput.tsx';
import { Alert } from '../primitives/Alert.tsx';
import { useEnvironment } from '../theme/environment.ts';
import { CostFields, linesOf } from './CostFields.tsx';

interface EndMeetingDialogProps {
  meeting: Reservation;
  services: readonly MeetingOption[];
  onEnd(ending: MeetingEnding): Promise<unknown>;
  onClose(): void;
}

export function EndMeetingDialog({ meeting, services, onEnd, onClose }: EndMeetingDialogProps) {
  const now = formatInstant(useEnvironment().now().toISOString());
  const { from, to } = slotChoiceOf({
    ...meeting,
    endTime: now < meeting.endTime ? now : meeting.endTime,
  });
  const further = services.filter(({ id }) => !meeting.extras.some((extra) => extra.id === id));
  return (
    <FormDialog
      title="结束会议"
      successMessage="会议已结束，账单已交园区财务"
      submitLabel="结束并生成账单"
      schema={meetingEndingSchema}
      initial={{ id: meeting.id, from, to, extras: linesOf(meeting.extras) }}
      onSubmit={onEnd}
      onClose={onClose}
    >
      <Alert>{labelOfBooking(meeting)}</Alert>
      <Field name="from" label="实际开始时间" required half input={TimeInput} />
      <Field name="to" label="实际结束时间" required half input={TimeInput} />
      <CostFields label="应收" rate={meeting.rate} offers={[...meeting.extras, ...further]} />
    </FormDialog>
  );
}
