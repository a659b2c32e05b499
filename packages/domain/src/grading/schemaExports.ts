export {
  expertQuerySchema,
  gradedApplicationFormSchema,
  gradingNoteSchemas,
  gradingPanelSchema,
  gradingQuerySchema,
  gradingVerdictSchema,
  newGradedApplicationSchema,
  newRubricSchema,
  newScoreSheetSchema,
  rubricLineSchema,
  scoringTaskQuerySchema,
} from './schemas.ts';
