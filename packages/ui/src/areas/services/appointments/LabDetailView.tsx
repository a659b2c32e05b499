import {
  entryName,
  labChecklistOf,
  labServices,
  type AppointmentHistory,
  type LabBooking,
} from '@biopark/domain/internal';
import { useParkLists } from '../../../foundation/host/useParkLists.ts';
import { Section } from '../../../foundation/primitives/Section.tsx';
import { UploadSlot } from '../../../patterns/files/UploadSlot.tsx';
import { AppointmentDetailView } from './AppointmentDetailView.tsx';

export function LabDetailView({ booking }: { booking: LabBooking & AppointmentHistory }) {
  const { labs } = useParkLists();
  const lab = booking.appointmentType;
  const services = labServices(labs, lab)
    .filter(([flag]) => labChecklistOf(booking)?.[flag])
    .map(([, label]) => label);
  return (
    <AppointmentDetailView
      appointment={booking}
      facts={[
        { label: '申请类型', value: entryName(labs, lab) },
        { label: '预约时间', value: booking.usagePeriod },
        { label: '需求意向', value: services.join('、'), wide: true },
      ]}
    >
      {booking.report && (
        <Section title="实验报告">
          <UploadSlot value={[booking.report]} readOnly />
        </Section>
      )}
    </AppointmentDetailView>
  );
}
