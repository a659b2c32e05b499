export { TabStrip, type TabStripProps } from '../primitives/TabStrip.tsx';
export { BankTable, type BankTableProps } from './BankTable.tsx';
export { type MaintenanceCallbacks } from './MaintainedList.tsx';
export { ProductCatalogue, type ProductCatalogueProps } from './ProductCatalogue.tsx';
export { ProductCategoryTable, type ProductCategoryTableProps } from './ProductCategoryTable.tsx';
export { ProductDetailView, type ProductDetailViewProps } from './ProductDetailView.tsx';
export { type ProductActions } from './productParts.tsx';
export { ProductTable, type ProductTableProps } from './ProductTable.tsx';
