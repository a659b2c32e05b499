export { type ApplicantProps } from '../companies/applicant.ts';
export { FinanceDemandQueue, type FinanceDemandQueueProps } from './FinanceDemandQueue.tsx';
export { OwnFinanceDemands, type OwnFinanceDemandsProps } from './OwnFinanceDemands.tsx';
