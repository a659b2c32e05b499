export interface GateTables {}
