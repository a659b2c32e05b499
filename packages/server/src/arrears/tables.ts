export interface ArrearsTables {}
