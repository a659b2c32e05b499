import { CATALOGUE_MARKS, type CatalogueMark } from '@biopark/domain/internal';
import type { Area } from '../../../platform/backend/area.ts';
import { bookingsOf } from '../../../platform/bookings/queries.ts';
import { lapseChore } from '../../../platform/bookings/reactions.ts';
import { bookingApplications, waitingBookings } from '../../../platform/bookings/views.ts';
import { countOf } from '../../../platform/db/queries.ts';
import type { WorkQueue } from '../../../platform/workflow/waiting.ts';
import { itemHandlers } from './itemHandlers.ts';
import { itemImports } from './itemSheets.ts';
import { orderCountHandlers } from './orderCounts.ts';
import { handledBy, orderHandlers, orderKinds } from './orderHandlers.ts';
import { catalogueReactions } from './reactions.ts';
import { typeHandlers } from './typeHandlers.ts';

const pending = (mark: CatalogueMark): WorkQueue => ({
  permission: 'orders.handle',
  waiting: (context) =>
    waitingBookings(handledBy(context, bookingsOf(context, [mark], { status: 0 }))),
});

export const catalogueArea: Area = {
  module: 'catalogue',
  handlers: [
    ...CATALOGUE_MARKS.flatMap((mark) => itemHandlers(mark)),
    ...typeHandlers,
    ...orderHandlers,
    ...orderCountHandlers,
  ],
  queues: { equipmentOrders: pending('device'), serviceOrders: pending('service') },
  reactions: catalogueReactions,
  chores: CATALOGUE_MARKS.map((mark) => lapseChore(orderKinds[mark], mark)),
  imports: Object.values(itemImports),
  fileReaders: {
    async catalogueItem({ db, user: { permissions } }, id) {
      if (permissions.includes('catalogue.manage')) return true;
      const shelved = db
        .selectFrom('catalogueItems')
        .where('id', '=', id)
        .where('available', '=', 1)
        .where('deletedAt', 'is', null);
      return permissions.includes('catalogue.book') && (await countOf(shelved)) > 0;
    },
  },
  applications: (context) => [
    ...bookingApplications(context, 'device', orderKinds.device),
    ...bookingApplications(context, 'service', orderKinds.service),
  ],
};
