import {
  appointmentStateLabel,
  appointmentStateLabels,
  type Appointment,
} from '@biopark/domain/internal';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { ReviewStateTag } from '../../../patterns/workflow/ReviewStateTag.tsx';

export const AppointmentStateTag = ({ appointment }: { appointment: Appointment }) =>
  appointment.cancelTime ? (
    <Tag>{appointmentStateLabel(appointment)}</Tag>
  ) : (
    <ReviewStateTag state={appointment.isCheck} labels={appointmentStateLabels} />
  );
