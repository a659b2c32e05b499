export { formatClockTime, parseClockTime, type ClockTime } from '../calendar/clockTime.ts';
export {
  labCalls,
  visitCalls,
  type Appointment,
  type AppointmentCalls,
  type AppointmentContact,
  type AppointmentFilters,
  type AppointmentHistory,
  type AppointmentQuery,
  type LabBooking,
  type LabReportChange,
  type LabSlot,
  type NewLabBooking,
  type NewVisit,
  type Visit,
  type VisitFacts,
  type WireLabFacts,
  type WireLabFlags,
  type WireVisitFacts,
} from './calls.ts';
export {
  labChecklists,
  labTypeLabels,
  type LabFlags,
  type LabGroup,
  type LabType,
} from './labChecklist.ts';
export {
  appointmentDateProblem,
  appointmentStateLabel,
  appointmentStateLabels,
  earliestAppointmentDate,
  labChecklistFields,
  labServices,
  labSlotsOverlap,
  labUsagePeriod,
  LATEST_LAB_TIME,
  MAX_VISIT_PURPOSE_LENGTH,
} from './rules.ts';
export { visitPlacesIn } from './visitCodes.ts';
export {
  describeVisitPlaces,
  VISIT_PLACES,
  visitPlaceLabels,
  type VisitPlace,
} from './visitPlaces.ts';
