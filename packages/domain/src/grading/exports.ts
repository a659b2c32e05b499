export {
  gradingCalls,
  type GradedApplication,
  type GradedApplicationDetail,
  type GradedProject,
  type GradingCheck,
  type GradingMaterials,
  type GradingNote,
  type GradingPanel,
  type GradingQuery,
  type GradingReset,
  type GradingState,
  type GradingSupplement,
  type GradingVerdict,
  type NewGradedApplication,
  type NewScoreSheet,
  type ScoreSheet,
  type ScoringRound,
  type ScoringTask,
  type ScoringTaskDetail,
  type ScoringTaskQuery,
} from './calls.ts';
export {
  gradingProgrammeLabels,
  gradingStateLabels,
  MAX_GRADING_NOTE_LENGTH,
  MAX_PROJECT_SUMMARY_LENGTH,
  nextGradingSteps,
  type GradingStep,
} from './flow.ts';
export {
  GRADING_LINES,
  gradingLineLabels,
  INDUSTRIAL_LINES,
  programmeOfLine,
  type GradingLine,
  type GradingProgramme,
  type IndustrialLine,
} from './lines.ts';
export {
  rubricCalls,
  type NewRubric,
  type Rubric,
  type RubricBands,
  type RubricCriterion,
} from './rubric.ts';
export {
  gradeOfScore,
  MAX_RUBRIC_CRITERIA,
  panelScore,
  scoreGradeLabels,
  weightedScore,
  type ScoreGrade,
} from './score.ts';
