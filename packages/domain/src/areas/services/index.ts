// What other areas may use.
export type { DemandKind } from './demands/kinds.ts';
