import { anyUser } from '../../testing/callers.ts';

export const permitted = [[/^\/workbench\/pendingCounts$/, anyUser]];
