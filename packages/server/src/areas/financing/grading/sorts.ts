import { gradingStateLabels, type GradedApplication } from '@biopark/domain/internal';
import { stateIn, type Sorts } from '../../../platform/backend/sorting.ts';

export const gradingSorts: Sorts<GradedApplication> = [
  'line',
  'projectName',
  'amount',
  'teamSize',
  'space',
  'createTime',
  'score',
  stateIn(gradingStateLabels),
];
