import { accountsArea } from '../accounts/area.ts';
import { activitiesArea } from '../activities/area.ts';
import { appointmentsArea } from '../appointments/area.ts';
import { arrearsArea } from '../arrears/area.ts';
import { billingArea } from '../billing/area.ts';
import { companiesArea } from '../companies/area.ts';
import { contractsArea } from '../contracts/area.ts';
import { demandsArea } from '../demands/area.ts';
import { importsArea } from '../imports/area.ts';
import { reviewsArea } from '../reviews/area.ts';
import { suggestionsArea } from '../suggestions/area.ts';
import type { Area } from './area.ts';

/** In the order in which they are seeded. */
export const areas: readonly Area[] = [
  accountsArea,
  companiesArea,
  reviewsArea,
  billingArea,
  contractsArea,
  arrearsArea,
  importsArea,
  appointmentsArea,
  demandsArea,
  activitiesArea,
  suggestionsArea,
];
