export interface GradingTables {}
