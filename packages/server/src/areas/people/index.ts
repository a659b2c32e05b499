// What other areas may use.
export {
  aboutUser,
  checkPhoneIsFree,
  endSessions,
  hashPassword,
  resetPassword,
} from './accounts/userChanges.ts';
export { voidInvitations } from './accounts/invitationRows.ts';
export { allUsers, holdersOf, rolesOf } from './accounts/userRows.ts';
export { createUser } from './accounts/users.ts';
export { voidCodes } from './accounts/verificationCodes.ts';
export { companiesMatching } from './companies/register.ts';
export { talliesOfRooms } from './companies/standings.ts';
