export interface DemandTables {}
