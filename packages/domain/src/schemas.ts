// Apart from the main entry, so that a list page loads no yup.
export { outcomeQuerySchema } from './areas/people/reviews/schemas.ts';
