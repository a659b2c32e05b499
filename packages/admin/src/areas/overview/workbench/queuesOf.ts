import { queueLabels, type PendingCounts } from '@biopark/domain/internal';
import type { RouteEntry } from '../../../app/routing/routeTypes.ts';

/** Every queue of the user's menu, with its screen. */
export const menuQueues = (menu: RouteEntry[]) =>
  menu.flatMap(({ path, icon, queue, otherQueues = [] }) =>
    [...(queue ? [queue] : []), ...otherQueues].map((one) => ({ ...one, path, icon })),
  );

/** The queues of the user's menu, each with the path of its rows. */
export const queuesOf = (menu: RouteEntry[], counts: PendingCounts) =>
  menuQueues(menu).flatMap(({ name, search = '', path, icon }) => {
    const count = counts[name];
    if (count === undefined) return [];
    return { name, label: queueLabels[name], count, icon, link: `/${path}${search}` };
  });
