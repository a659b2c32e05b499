const clerks = ['admin', 'finance'];
const viewers = [...clerks, 'tenant1', 'tenant2'];

export const permitted = [
  [/^\/paymentNotices\/(list|issue|reissue|resend|exportZip)$/, clerks],
  [/^\/paymentNotices\/(detail|markRead|exportPdf)$/, viewers],
  [/^\/myMoney\/(overview|notices|receipts)$/, viewers],
];
