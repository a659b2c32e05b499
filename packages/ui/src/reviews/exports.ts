export { ReviewList, type ReviewKind, type ReviewListProps } from './ReviewList.tsx';
export { AuditTabs, type AuditTabsProps } from './AuditTabs.tsx';
export { ReviewStateTag, type ReviewStateTagProps } from './ReviewStateTag.tsx';
export { SettlementReview, type SettlementReviewProps } from './SettlementReview.tsx';
export { SettlementApply, type SettlementApplyProps } from './SettlementApply.tsx';
export { ProviderApply, type ProviderApplyProps } from './ProviderApply.tsx';
export { ProviderDirectory, type ProviderDirectoryProps } from './ProviderDirectory.tsx';
export { ProviderReview, type ProviderReviewProps } from './ProviderReview.tsx';
