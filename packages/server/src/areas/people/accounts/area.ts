import { accountCalls, entranceCalls, type Call } from '@biopark/domain/internal';
import type { Area } from '../../../platform/backend/area.ts';
import type { Handler } from '../../../platform/backend/handler.ts';
import { waitingIn } from '../../../platform/workflow/waiting.ts';
import { activationHandlers } from './activationHandlers.ts';
import { companyUserHandlers } from './companyUserHandlers.ts';
import { contentRightHandlers } from './contentRightHandlers.ts';
import { entranceHandlers } from './entranceHandlers.ts';
import { memberFinder, staffFinder } from './finders.ts';
import { textInvitations } from './invitationTexts.ts';
import { invitingHandlers } from './invitingHandlers.ts';
import { issueCodeHandler } from './issueCodeHandler.ts';
import { ownAccountHandlers } from './ownAccountHandlers.ts';
import { passwordHandlers } from './passwordHandlers.ts';
import { accountReactions } from './reactions.ts';
import { registrationHandlers } from './registrationHandlers.ts';
import { registrationApplications, reviewableRegistrations } from './registrations.ts';
import { sessionHandlers } from './sessionHandlers.ts';
import { staffHandlers } from './staffHandlers.ts';

/** The handlers, with the one that answers `first` also answering `second`. */
const alsoAt = <Same extends Call>(handlers: Handler[], first: Same, second: Same) =>
  handlers.flatMap((handler) =>
    handler.call === first ? [handler, { ...handler, call: second }] : handler,
  );

export const accountsArea: Area = {
  handlers: [
    ...sessionHandlers,
    ...alsoAt(passwordHandlers, accountCalls.changePassword, accountCalls.changeUserPassword),
    ...alsoAt(
      entranceHandlers,
      entranceCalls.recoverPassword,
      entranceCalls.recoverCompanyPassword,
    ),
    ...ownAccountHandlers,
    ...registrationHandlers,
    ...companyUserHandlers,
    issueCodeHandler,
    ...staffHandlers,
    ...invitingHandlers,
    ...activationHandlers,
    ...contentRightHandlers,
  ],
  queues: {
    registrations: {
      permission: 'registrations.review',
      waiting: (context) =>
        waitingIn(
          reviewableRegistrations(context).where('reviewState', '=', 0),
          'registrations.createdAt',
          ({ id, realname, companyName }) => ({
            id,
            what: `${realname}申请加入企业`,
            who: companyName,
          }),
        ),
    },
  },
  reactions: accountReactions,
  chores: [textInvitations],
  applications: registrationApplications,
  finders: [memberFinder, staffFinder],
};
