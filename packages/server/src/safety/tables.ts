export interface SafetyTables {}
