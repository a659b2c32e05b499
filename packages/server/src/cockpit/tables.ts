export interface CockpitTables {}
