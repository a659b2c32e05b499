export { HazardList, type HazardListProps } from './HazardList.tsx';
export {
  InspectionTable,
  type InspectionEditing,
  type InspectionTableProps,
} from './InspectionTable.tsx';
export {
  type HazardAnswering,
  type HazardReviewing,
  type HazardStepProps,
} from './useHazardSteps.tsx';
