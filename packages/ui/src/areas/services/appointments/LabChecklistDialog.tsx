import { entryName, labChecklistOf, type LabBooking } from '@biopark/domain/internal';
import { useParkLists } from '../../../foundation/host/useParkLists.ts';
import { Dialog } from '../../../foundation/overlays/Dialog.tsx';
import { LabChecklistTree } from './LabChecklistTree.tsx';

interface LabChecklistDialogProps {
  booking: LabBooking;
  onClose(): void;
}

export function LabChecklistDialog({ booking, onClose }: LabChecklistDialogProps) {
  const { labs } = useParkLists();
  const lab = booking.appointmentType;
  return (
    <Dialog title={`需求意向：${entryName(labs, lab)}`} size="large" onClose={onClose}>
      <LabChecklistTree lab={lab} value={labChecklistOf(booking) ?? {}} readOnly />
    </Dialog>
  );
}
