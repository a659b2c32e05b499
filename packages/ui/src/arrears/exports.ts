export { ArrearsTable, type ArrearsTableProps } from './ArrearsTable.tsx';
export { CollectionOverview, type CollectionOverviewProps } from './CollectionOverview.tsx';
export { ArrearsTabs, type ArrearsTabsProps, type ArrearsView } from './ArrearsTabs.tsx';
