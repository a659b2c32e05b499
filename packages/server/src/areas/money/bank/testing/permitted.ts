const clerks = ['admin', 'finance'];

export const permitted = [
  [/^\/bankLines\/(list|importExel|exportExel|plan|claim|claimAll|link|ignore|release)$/, clerks],
  [/^\/payerAccounts\/(list|forget)$/, clerks],
];
