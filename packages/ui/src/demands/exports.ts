export { DemandForm, type DemandFormProps } from './DemandForm.tsx';
export { ServiceHall, type ServiceHallProps } from './ServiceHall.tsx';
export { ServiceProcessList, type ServiceProcessListProps } from './ServiceProcessList.tsx';
