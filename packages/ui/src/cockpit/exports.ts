export { type LinkToPath } from './boardParts.tsx';
export { Cockpit, type CockpitPart, type CockpitProps } from './Cockpit.tsx';
export { CompanyBoardView, type CompanyBoardViewProps } from './CompanyBoardView.tsx';
export { RiskAlertList, type RiskAlertListProps } from './RiskAlertList.tsx';
export { RiskRuleList, type RiskRuleListProps } from './RiskRuleList.tsx';
export { type SearchRecords } from '../shell/ScreenSearch.tsx';
