export { activityReviewLabel, canCallOff } from '../activities/activity.ts';
export type { ActivityCallOff } from '../activities/calls.ts';
export { slotMinutes } from '../bookings/slots.ts';
export type { LoanAcceptance, LoanOfferAmendment } from '../financing/calls.ts';
export { offerDepartures, type ProductLimits } from '../financing/offers.ts';
export type { MeetingAmendment, MeetingBill } from '../meetings/calls.ts';
export { MAX_EXTRA_QUANTITY } from '../meetings/rules.ts';
export { billOfMeeting, meetingDoubt } from '../meetings/settling.ts';
export type { RetirementQuery } from '../products/calls.ts';
