export interface ProductTables {}
