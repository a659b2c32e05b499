export { DemandList, type DemandListProps } from './DemandList.tsx';
