export {
  newPitchSchema,
  pitchFiltersSchema,
  pitchFormSchema,
  pitchQuerySchema,
} from './schemas.ts';
