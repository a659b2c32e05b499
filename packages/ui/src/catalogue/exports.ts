export type { BookingApplicantProps } from '../bookings/applicant.ts';
export type { BookingCallbacks } from '../bookings/useBookingActions.tsx';
export { CatalogueOrderCounts, type CatalogueOrderCountsProps } from './CatalogueOrderCounts.tsx';
export { CatalogueOrders, type CatalogueOrdersProps } from './CatalogueOrders.tsx';
export { CatalogueShelf, type CatalogueShelfProps } from './CatalogueShelf.tsx';
export { CatalogueTable, type CatalogueTableProps } from './CatalogueTable.tsx';
export type { CatalogueTypeEditing } from './TypesDialog.tsx';
