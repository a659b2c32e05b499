const staff = ['admin', 'service'];

export const permitted = [
  [
    /^\/find\/(equipment|service)\/(list|add|update|updateAvailable|delete|restore|importExel|exportExel|downloadTemplate)$/,
    staff,
  ],
  [/^\/find\/(type\/(add|update|delete)|order\/(count|exportCount))$/, staff],
  [
    /^\/find\/((equipment|service)\/(shelf|order|takenSlots)|type\/(list|allServiceTypes)|order\/(list|myList|detail|audit|cancel))$/,
    [...staff, 'tenant1', 'tenant2'],
  ],
];

export const published = ['已上架的设备', '已上架的服务'];
