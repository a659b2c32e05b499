export interface FinancingTables {}
