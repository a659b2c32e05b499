export const permitted = [[/^\/form\/(upload|view|download)\//, anyUser]];
