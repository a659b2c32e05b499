export const permitted = [[/^\/closing\/(report|export|close|reopen)$/, ['admin', 'finance']]];
