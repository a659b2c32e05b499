export const permitted = [[/^\/park\/(profile\/(save|setLogo)|module\/switch)$/, ['admin']]];
