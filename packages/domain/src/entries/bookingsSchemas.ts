export { activityCallOffSchema } from '../activities/schemas.ts';
export { meetingAmendmentSchema } from '../meetings/schemas.ts';
export { retirementQuerySchema } from '../products/schemas.ts';
