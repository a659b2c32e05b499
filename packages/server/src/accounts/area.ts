import type { Area } from '../backend/area.ts';
import { countOf } from '../db/queries.ts';
import { companyUserHandlers } from './companyUserHandlers.ts';
import { contentRightHandlers } from './contentRightHandlers.ts';
import { entranceHandlers } from './entranceHandlers.ts';
import { issueCodeHandler } from './issueCodeHandler.ts';
import { ownAccountHandlers } from './ownAccountHandlers.ts';
import { passwordHandlers } from './passwordHandlers.ts';
import { registrationHandlers } from './registrationHandlers.ts';
import { registrationApplications, reviewableRegistrations } from './registrations.ts';
import { seedAccounts } from './seed.ts';
import { sessionHandlers } from './sessionHandlers.ts';
import { staffHandlers } from './staffHandlers.ts';

export const accountsArea: Area = {
  handlers: [
    ...sessionHandlers,
    ...passwordHandlers,
    ...entranceHandlers,
    ...ownAccountHandlers,
    ...registrationHandlers,
    ...companyUserHandlers,
    issueCodeHandler,
    ...staffHandlers,
    ...contentRightHandlers,
  ],
  queues: {
    registrations: {
      permission: 'registrations.review',
      count: (context) => countOf(reviewableRegistrations(context).where('reviewState', '=', 0)),
    },
  },
  applications: registrationApplications,
  seed: seedAccounts,
};
