export interface ContractTables {}
