export { ChemicalList, type ChemicalListProps } from './ChemicalList.tsx';
export { GateDesk, type GateDeskProps } from './GateDesk.tsx';
export { GateHistory, type GateHistoryProps } from './GateHistory.tsx';
export { type GuardCallbacks } from './GuardDialog.tsx';
export { GuardList, type GuardListProps } from './GuardList.tsx';
export { type PassRequestProps } from './PassFormDialog.tsx';
export { PassList, type PassListProps } from './PassList.tsx';
