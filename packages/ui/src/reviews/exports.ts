export { ReviewList, type ReviewKind, type ReviewListProps } from './ReviewList.tsx';
export { AuditTabs, type AuditTabsProps } from './AuditTabs.tsx';
export { ReviewStateTag, type ReviewStateTagProps } from './ReviewStateTag.tsx';
export { SettlementReview, type SettlementReviewProps } from './SettlementReview.tsx';
