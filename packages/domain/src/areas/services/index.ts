// What other areas may use.
export type { DemandKind } from './demands/kinds.ts';
export { specLabs } from './appointments/labChecklist.ts';
export { visitPlaceLabels } from './appointments/visitPlaces.ts';
export { demandTypes } from './demands/demand.ts';
