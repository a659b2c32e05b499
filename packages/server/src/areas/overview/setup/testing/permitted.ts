export const permitted = [[/^\/park\/setup\//, ['admin']]];
