export {
  hazardProofFormSchema,
  hazardProofSchema,
  hazardReturnSchema,
  hazardStepSchema,
  inspectionEditSchema,
  inspectionFormSchema,
  inspectionPhoneSchema,
  newInspectionSchema,
  safetyFiltersSchema,
  safetyQuerySchema,
} from './schemas.ts';
