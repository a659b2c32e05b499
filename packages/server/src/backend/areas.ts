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
import { gateArea } from '../gate/area.ts';
import { safetyArea } from '../safety/area.ts';
import { catalogueArea } from '../catalogue/area.ts';
import { meetingsArea } from '../meetings/area.ts';
import { productsArea } from '../products/area.ts';
import { financingArea } from '../financing/area.ts';
import { loanStatisticsArea } from '../loanStatistics/area.ts';
import { supermarketArea } from '../supermarket/area.ts';
import { roadshowsArea } from '../roadshows/area.ts';
import { gradingArea } from '../grading/area.ts';
import { contentArea } from '../content/area.ts';
import { organisationArea } from '../organisation/area.ts';
import { cockpitArea } from '../cockpit/area.ts';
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
  gateArea,
  safetyArea,
  catalogueArea,
  meetingsArea,
  productsArea,
  financingArea,
  loanStatisticsArea,
  supermarketArea,
  roadshowsArea,
  gradingArea,
  contentArea,
  organisationArea,
  cockpitArea,
];
