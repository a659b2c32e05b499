import {
  formatInstant,
  slotChoiceOf,
  type MeetingEnding,
  type MeetingOption,
  type ReservationDetail,
} from '@biopark/domain/internal';
import { meetingAmendmentSchema, meetingEndingSchema } from '@biopark/domain/internal/schemas';
import { useState } from 'react';
import { fieldErrorsOf } from '../../../foundation/feedback/failure.ts';
import { TimeInput } from '../../../foundation/inputs/TimeInput.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { useEnvironment } from '../../../foundation/theme/environment.ts';
import { labelOfBooking } from '../../../patterns/bookings/bookingSteps.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { CostFields, linesOf } from './CostFields.tsx';
import { SettlingFields } from './SettlingFields.tsx';

interface EndMeetingDialogProps {
  /** One that has ended is corrected. */
  meeting: ReservationDetail;
  services: readonly MeetingOption[];
  reload(): Promise<ReservationDetail>;
  onSettle(ending: MeetingEnding & { reason?: string }): Promise<unknown>;
  onClose(): void;
}

export function EndMeetingDialog({
  services,
  reload,
  onSettle,
  onClose,
  ...props
}: EndMeetingDialogProps) {
  const [meeting, setMeeting] = useState(props.meeting);
  const now = formatInstant(useEnvironment().now().toISOString());
  const { from, to } = slotChoiceOf({
    ...meeting,
    endTime: now < meeting.endTime ? now : meeting.endTime,
  });
  const amending = props.meeting.status === 4;
  const offers = [
    ...meeting.extras,
    ...services.filter(({ id }) => !meeting.extras.some((extra) => extra.id === id)),
  ];

  async function settle(ending: MeetingEnding) {
    try {
      await onSettle(ending);
    } catch (error) {
      // The bill or the room's hours have changed since the dialog opened.
      const { billChoice, unusualHours } = fieldErrorsOf(error);
      if (billChoice || unusualHours) setMeeting(await reload());
      throw error;
    }
  }

  return (
    <FormDialog<MeetingEnding>
      title={amending ? '更正结算' : '结束会议'}
      successMessage={amending ? '结算已更正' : '会议已结束，账单已交园区财务'}
      submitLabel={amending ? '确定' : '结束并生成账单'}
      schema={amending ? meetingAmendmentSchema : meetingEndingSchema}
      initial={{
        id: meeting.id,
        from,
        to,
        extras: linesOf(meeting.extras),
        unusualHours: false,
        billChoice: '',
        reason: '',
      }}
      onSubmit={settle}
      onClose={onClose}
    >
      <Alert>{labelOfBooking(meeting)}</Alert>
      <Field name="from" label="实际开始时间" required half input={TimeInput} />
      <Field name="to" label="实际结束时间" required half input={TimeInput} />
      <CostFields label="应收" rate={meeting.rate} offers={offers} />
      <SettlingFields meeting={meeting} offers={offers} />
      {amending && (
        <Field name="reason" label="更正原因" required placeholder="企业会看到这段说明" />
      )}
    </FormDialog>
  );
}
