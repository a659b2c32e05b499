export {
  activityReviewLabels,
  activityStatusLabel,
  genderLabels,
  placesLeft,
  signUpObstacle,
} from './activity.ts';
export {
  activityCalls,
  type Activity,
  type ActivityDetail,
  type ActivityFacts,
  type ActivityFilters,
  type ActivityQuery,
  type ActivitySignUp,
  type ActivitySignUpFilters,
  type ActivitySignUpQuery,
  type NewActivity,
  type NewActivitySignUp,
  type PublishedActivity,
  type PublishedActivityDetail,
  type PublishedActivityQuery,
} from './calls.ts';
export { idNumberCheckCharacter, maskIdNumber } from './idNumber.ts';
