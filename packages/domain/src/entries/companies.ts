export type { CompanyChoice } from '../companies/calls.ts';
export { OTHER_DISTRICT } from '../companies/places.ts';
export type { ProviderListingEdit } from '../reviews/provider.ts';
