const finance = ['admin', 'finance'];

export const permitted = [
  [/^\/contract\/(dictionary|list|detail|add|edit|audit|terminate|delete)$/, finance],
  [/^\/contract\/((preview|correct|withdraw)Termination|raiseBills)$/, finance],
  [/^\/contract\/(importExel|exportExel|downloadTemplate)$/, finance],
  [/^\/payeeAccount\/(list|add|edit|delete|makeDefault)$/, finance],
  [/^\/contract\/(change|changeEffects|(preview|audit|withdraw|undo)Change)$/, finance],
  [/^\/contract\/rooms$/, finance],
  [/^\/(contract|payeeAccount)\/mine$/, [...finance, 'tenant1', 'tenant2']],
  [/^\/contractBills\/(bankAccounts|getAccount|updateAccount)$/, finance],
  [/^\/contractBills\/(list|detail|push|delete|exportExel|exportCheck|exportZip)$/, finance],
  [/^\/contractBills\/(exportNoticePdf|noticeCheck)$/, [...finance, 'tenant1', 'tenant2']],
];
