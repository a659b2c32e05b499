const staff = ['admin', 'service'];

export const permitted = [
  [
    /^\/(service\/place|api\/meetingRoom(\/facility|\/service)?)\/(getPageList|add|edit|delete|updateAvailable)$/,
    staff,
  ],
  [/^\/api\/meetingRoomReserve\/(getPageList|getUsagePageList|audit|end|amend)$/, staff],
  [
    /^\/api\/(place\/list|meetingRoom\/\w+\/all|meetingRoomReserve\/(schedule|add|getMyPageList|getById|cancel))$/,
    [...staff, 'tenant1', 'tenant2'],
  ],
];
