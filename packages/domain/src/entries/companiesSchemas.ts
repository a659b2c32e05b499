export { providerListingSchema } from '../reviews/schemas.ts';
