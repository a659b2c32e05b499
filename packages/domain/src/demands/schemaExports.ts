export {
  demandAssignmentSchema,
  finishedServiceStepSchema,
  serviceProcessQuerySchema,
  serviceProcessSchema,
} from './schemas.ts';
