export interface ActivityTables {}
