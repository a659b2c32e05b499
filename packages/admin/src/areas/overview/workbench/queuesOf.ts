import { queueLabels, type PendingCounts } from '@biopark/domain/internal';
import type { RouteEntry } from '../../../app/routing/routeTypes.ts';

/** The queues of the user's menu, each with the path of its rows. */
export const queuesOf = (menu: RouteEntry[], counts: PendingCounts) =>
  menu.flatMap(({ path, icon, queue }) => {
    const count = queue && counts[queue.name];
    if (!queue || count === undefined) return [];
    const { name, search = '' } = queue;
    return { name, label: queueLabels[name], count, icon, link: `/${path}${search}` };
  });
