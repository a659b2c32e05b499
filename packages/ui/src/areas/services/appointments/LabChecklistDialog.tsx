import { labChecklistFields, labTypeLabels, type LabBooking } from '@biopark/domain/internal';
import { Dialog } from '../../../foundation/overlays/Dialog.tsx';
import { LabChecklistTree } from './LabChecklistTree.tsx';

interface LabChecklistDialogProps {
  booking: LabBooking;
  onClose(): void;
}

export function LabChecklistDialog({ booking, onClose }: LabChecklistDialogProps) {
  const lab = booking.appointmentType;
  return (
    <Dialog title={`需求意向：${labTypeLabels[lab]}`} size="large" onClose={onClose}>
      <LabChecklistTree lab={lab} value={booking[labChecklistFields[lab]] ?? {}} readOnly />
    </Dialog>
  );
}
