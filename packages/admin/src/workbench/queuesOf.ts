import { queueLabels, type CurrentUser, type PendingCounts } from '@biopark/domain';
import { menuRoutesFor } from '../routing/routes.ts';

/** The queues of the user's menu, each with the path of its rows. */
export const queuesOf = (user: CurrentUser, counts: PendingCounts) =>
  menuRoutesFor(user).flatMap(({ path, icon, queue }) => {
    const count = queue && counts[queue.name];
    if (!queue || count === undefined) return [];
    const { name, search = '' } = queue;
    return { name, label: queueLabels[name], count, icon, link: `/${path}${search}` };
  });
