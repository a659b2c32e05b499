import { anyUser, everyone, VISITOR } from '../../../../testing/callers.ts';

export const permitted = [
  [/^\/(sys\/(login|parkInfo)|randCodeImage|company\/recoverPassword)$/, [VISITOR, ...everyone]],
  [
    /^\/bioWeb\/(sendMsg|phoneLogin|registered|updatePasswordByPhone|findCompanies)$/,
    [VISITOR, ...everyone],
  ],
  [
    /^\/(sys\/(logout|user\/changePwd)|service\/apply\/currentUser|company\/(checkPwdPop|sendMsg|changePwd))$/,
    everyone,
  ],
  [
    /^\/company\/myAccount\/(get|rename|leaveCompany|askToJoin|withdraw|answerInvitation)$/,
    anyUser,
  ],
  [
    /^\/company\/register\/(getPageList|getById|audit)$/,
    ['admin', 'service', 'tenant1', 'tenant2'],
  ],
  [
    /^\/company\/user\/(getPageList|roleList|add|editRoles|rename|changePwd|foreseeLeaving|unbind|delete|transferSuperAdmin)$/,
    ['admin', 'tenant1', 'tenant2'],
  ],
  [/^\/bioWeb\/invitation\/(preview|accept)$/, [VISITOR, ...everyone]],
  [/^\/company\/user\/(countInvitees|inviteByLink|inviteByText)$/, ['admin', 'tenant1', 'tenant2']],
  [/^\/company\/staff\/(countInvitees|inviteByLink|inviteByText)$/, ['admin']],
  [/^\/company\/getExpiredPwdPersonList$/, ['admin', 'tenant1', 'tenant2']],
  [/^\/company\/user\/(companyList|issueCode)$/, ['admin']],
  [
    /^\/company\/staff\/(getPageList|roleList|add|editRoles|rename|changePwd|setActive)$/,
    ['admin'],
  ],
  [/^\/company\/passwordPolicy\/(get|save)$/, ['admin']],
  [/^\/company\/content\/(locationList|menuList|getPermissions|savePermissions)$/, ['admin']],
];
