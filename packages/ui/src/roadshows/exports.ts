export { OwnPitches, type OwnPitchesProps } from './OwnPitches.tsx';
export { type PitchingProps } from './PitchForm.tsx';
export { PitchReview, type PitchReviewProps } from './PitchReview.tsx';
