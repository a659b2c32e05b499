export { type LineUpEntry } from '../activities/calls.ts';
export {
  roadshowCalls,
  type NewPitch,
  type Pitch,
  type PitchDetail,
  type PitchFacts,
  type PitchFilters,
  type PitchQuery,
  type Roadshow,
  type RoadshowDetail,
} from './calls.ts';
export {
  canWithdrawPitch,
  MAX_PITCH_FILES,
  MAX_PITCH_INTRODUCTION,
  PITCH_ROUNDS,
  PITCH_STATES,
  pitchApprovalObstacle,
  pitchObstacle,
  pitchStateLabels,
  type PitchRound,
  type PitchState,
} from './pitch.ts';
