export { type LoanCallbacks } from './loanCallbacks.ts';
export { LoanDetailView, type LoanDetailViewProps } from './LoanDetailView.tsx';
export { LoanList, type LoanListProps } from './LoanList.tsx';
export { LoanWizard, type LoanWizardProps } from './LoanWizard.tsx';
export { type LoanProductChoice } from './wizard/loanInputs.tsx';
