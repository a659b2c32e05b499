export { TimeInput, type TimeInputProps } from '../inputs/TimeInput.tsx';
export type { AppointmentsProps } from './appointmentProps.ts';
export type { FindLabClashes } from './ClashNotice.tsx';
export { LabBookingList, type LabBookingListProps } from './LabBookingList.tsx';
export { LabChecklistTree, type LabChecklistTreeProps } from './LabChecklistTree.tsx';
export { VisitList, type VisitListProps } from './VisitList.tsx';
