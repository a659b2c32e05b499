const reviewers = ['admin', 'service', 'safety'];
const requesters = [...reviewers, 'tenant1', 'tenant2'];

export const permitted = [
  [/^\/gatePass\/(getPageList|getById|add|withdraw)$/, requesters],
  [/^\/gatePass\/audit$/, reviewers],
  [/^\/verifyHistory\/(page|export)$/, reviewers],
  [/^\/verifyDesk\/(page|verify|refuse)$/, ['admin', 'guard']],
  [/^\/verifyUser\/(page|add|edit|changeStatus|resetPassword)$/, ['admin', 'safety']],
  [/^\/vitriol\/getDropDown$/, requesters],
  [/^\/vitriol\/(getPageList|add|edit|changeStatus)$/, reviewers],
];
