export interface RoadshowTables {}
