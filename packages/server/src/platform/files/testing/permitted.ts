import { anyUser } from '../../../testing/callers.ts';

export const permitted = [[/^\/form\/(upload|view|download)\//, anyUser]];
