import { accountsArea } from '../accounts/area.ts';
import { billingArea } from '../billing/area.ts';
import { companiesArea } from '../companies/area.ts';
import { reviewsArea } from '../reviews/area.ts';
import type { Area } from './area.ts';

/** In the order in which they are seeded. */
export const areas: readonly Area[] = [accountsArea, companiesArea, reviewsArea, billingArea];
