export interface SupermarketTables {}
