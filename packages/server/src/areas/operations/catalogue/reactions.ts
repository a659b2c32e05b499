import { CATALOGUE_MARKS, catalogueLabels, type CatalogueMark } from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import type { FollowUp, Reactions } from '../../../platform/backend/events.ts';
import { MOVED_OUT } from '../../../platform/bookings/lapses.ts';
import {
  cancelForMoveOut,
  handOverBookings,
  renameBookingContact,
} from '../../../platform/bookings/reactions.ts';
import { revise, updateRow } from '../../../platform/db/rows.ts';
import { handOver } from '../../../platform/workflow/handOver.ts';
import { orderKinds } from './orderHandlers.ts';

const itemsOf = ({ db }: Context, companyId: string) =>
  db.selectFrom('catalogueItems').selectAll().where('companyId', '=', companyId).orderBy('id');

const kindOf = (mark: CatalogueMark) => `共享${catalogueLabels[mark]}`;

const inBothCatalogues = async (react: (mark: CatalogueMark) => Promise<FollowUp[]>) => [
  ...(await react('device')),
  ...(await react('service')),
];

export const catalogueReactions: Reactions = {
  async companyMovedOut(context, event) {
    // Deleted ones too, since a deletion can be undone.
    const shelved = await itemsOf(context, event.company.id).where('available', '=', 1).execute();
    return [
      ...shelved.map(({ id, mark, name, deletedAt }) => ({
        shown: deletedAt ? undefined : { kind: kindOf(mark), name, outcome: '下架' },
        async apply() {
          await updateRow(context.db, 'catalogueItems', id, { available: 0 });
          const action = `下架${catalogueLabels[mark]}`;
          context.log({
            subject: 'catalogueItem',
            subjectId: id,
            action,
            note: `${name}，所属${MOVED_OUT}`,
          });
        },
      })),
      ...(await inBothCatalogues((mark) =>
        cancelForMoveOut(context, orderKinds[mark], mark, event),
      )),
    ];
  },

  async companyMovedBack(context, { company }) {
    const items = await itemsOf(context, company.id).where('deletedAt', 'is', null).execute();
    return items.map(({ mark, name }) => ({
      shown: { kind: kindOf(mark), name, outcome: '仍为下架，核对后可重新上架' },
    }));
  },

  async userLeftCompany(context, event) {
    const items = await itemsOf(context, event.companyId)
      .where('deletedAt', 'is', null)
      .where('contactName', '=', event.user.realname)
      .execute();
    const listings = await handOver(
      context,
      event,
      items.map(({ id, mark, name, contactName }) => ({
        kind: kindOf(mark),
        name,
        subject: 'catalogueItem',
        subjectId: id,
        link: `/sharedResources?tab=${mark}&name=${encodeURIComponent(name)}`,
        contact: contactName,
        setContact: ({ realname, phone }) =>
          revise(context.db, 'catalogueItems', id, { contactName: realname, contactNum: phone }),
      })),
    );
    const orders = await inBothCatalogues((mark) =>
      handOverBookings(context, orderKinds[mark], mark, event),
    );
    return [...listings, ...orders];
  },

  async userRenamed(context, event) {
    const { db } = context;
    const employer = db.selectFrom('users').select('companyId').where('id', '=', event.user.id);
    const listings = db
      .updateTable('catalogueItems')
      .set((eb) => ({ contactName: event.user.realname, version: eb('version', '+', 1) }))
      .where('contactName', '=', event.formerName)
      .where('companyId', 'in', employer);
    return [
      renameBookingContact(context, CATALOGUE_MARKS, event),
      { apply: () => listings.execute() },
    ];
  },
};
