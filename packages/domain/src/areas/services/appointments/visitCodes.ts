import type { VisitPlace } from './visitPlaces.ts';

/** The places in a visit's `intentionVisit` as it travels. */
export const visitPlacesIn = (codes: string): VisitPlace[] => codes.split(',').map(Number);
