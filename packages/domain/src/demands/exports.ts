export { companyServiceCalls, type DemandAssignment, type OpenDemandCounts } from './calls.ts';
export { finishedStepCount, MAX_SERVICE_STEPS } from './demand.ts';
export {
  DEMAND_CATEGORIES,
  demandGuides,
  type DemandCategory,
  type DemandGuide,
} from './kindGuides.ts';
export {
  demandFilesRule,
  demandParticularsOf,
  type DemandParticular,
  type DemandParticulars,
} from './particulars.ts';
export {
  serviceProcessCalls,
  type FinishedServiceStep,
  type ServiceProcess,
  type ServiceProcessEdit,
  type ServiceProcessQuery,
  type ServiceStep,
} from './serviceSteps.ts';
