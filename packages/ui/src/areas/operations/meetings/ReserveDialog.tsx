import type {
  BookingSlot,
  CalendarDate,
  MeetingOption,
  MeetingRoom,
  NewReservation,
  SlotChoice,
} from '@biopark/domain/internal';
import { reservationFormSchema } from '@biopark/domain/internal/schemas';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import {
  initialApplicant,
  type BookingApplicantProps,
} from '../../../patterns/bookings/applicant.ts';
import { ApplicantFields, SlotFields } from '../../../patterns/bookings/bookingFields.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { CostFields } from './CostFields.tsx';

interface ReserveDialogProps extends BookingApplicantProps {
  room: MeetingRoom;
  choice: SlotChoice;
  services: readonly MeetingOption[];
  loadTaken(date: CalendarDate, signal: AbortSignal): Promise<BookingSlot[]>;
  onReserve(reservation: NewReservation): Promise<unknown>;
  onClose(): void;
}

export const ReserveDialog = ({
  room,
  choice,
  services,
  loadTaken,
  onReserve,
  onClose,
  ...applicant
}: ReserveDialogProps) => (
  <FormDialog
    title={`预约${room.name}`}
    successMessage="预约已提交，审核期间为您保留该时段"
    submitLabel="提交预约"
    schema={reservationFormSchema}
    initial={{
      roomId: room.id,
      subject: '',
      attendees: '',
      extras: [],
      ...choice,
      ...initialApplicant(applicant),
    }}
    onSubmit={({ company, ...reservation }) =>
      onReserve({ ...reservation, companyId: company?.value })
    }
    onClose={onClose}
  >
    <Alert>
      {room.placeName}，{room.opensAt}–{room.closesAt} 开放
      {room.facilities.length > 0 && `，配有${room.facilities.join('、')}`}。{room.note}
    </Alert>
    <Field name="subject" label="会议主题" required half />
    <Field
      name="attendees"
      label="参会人数"
      required
      half
      format="digits"
      suffix="人"
      placeholder={`最多 ${room.capacity}`}
    />
    <SlotFields loadTaken={loadTaken} />
    <CostFields label="预计" rate={room.rate} offers={services} />
    <ApplicantFields searchCompanies={applicant.searchCompanies} />
  </FormDialog>
);
