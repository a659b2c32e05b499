const FAMILY = '(water|wattage|propertyManage|ground|meetingRoom|device|rent)';
const clerks = ['admin', 'finance'];
const viewers = [...clerks, 'tenant1', 'tenant2'];

export const permitted = [
  [new RegExp(`^/bill/${FAMILY}/(list|exportExel)$`), viewers],
  [
    new RegExp(`^/bill/${FAMILY}/(add|edit|delete|restore|push|importExel|downloadTemplate)$`),
    clerks,
  ],
  [/^\/bill\/(detail|mine|markRead)$/, viewers],
  [/^\/bill\/(owing|adjust|reverseAdjustment)$/, clerks],
  [/^\/receipts\/pdf$/, viewers],
  [/^\/receipts\/(list|record|reverse|exportExel)$/, clerks],
];
