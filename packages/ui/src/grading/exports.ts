export { GradingList, type GradingListProps } from './GradingList.tsx';
export { RubricCards, type RubricCardsProps } from './RubricCards.tsx';
export { ScoringTaskList, type ScoringTaskListProps } from './ScoringTaskList.tsx';
export { type GradingStepCallbacks } from './useGradingSteps.tsx';
