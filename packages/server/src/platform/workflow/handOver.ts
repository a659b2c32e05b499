import type { Consequence } from '@biopark/domain/internal';
import type { Context } from '../backend/context.ts';
import type { FollowUp, ParkEvents } from '../backend/events.ts';
import type { Subject } from '../backend/tables.ts';
import { companyContacts, notify } from '../messages/notify.ts';

export interface Successor {
  id: string;
  realname: string;
  phone: string;
}

interface LeftBehind extends Pick<Consequence, 'kind' | 'name'> {
  subject: Subject;
  subjectId: string;
  link: string;
  /** The contact that the record names. */
  contact: string;
  setContact(successor: Successor): Promise<unknown>;
}

/**
 * What a leaver had under way stays the company's, and its administrators are told. Where the
 * leaver is the contact, the longest-standing administrator takes that place.
 */
export async function handOver(
  context: Context,
  { user, companyId }: ParkEvents['userLeftCompany'],
  records: LeftBehind[],
): Promise<FollowUp[]> {
  if (records.length === 0) return [];
  const { db } = context;
  const admins = (await companyContacts(db, companyId)).filter((id) => id !== user.id);
  const successor = await db
    .selectFrom('users')
    .select(['id', 'realname', 'phone'])
    .where('id', 'in', ['', ...admins])
    .where('phone', 'is not', null)
    .orderBy('id')
    .$narrowType<Successor>()
    .executeTakeFirst();
  return records.map(({ kind, name, subject, subjectId, link, contact, setContact }) => {
    const named = contact === user.realname;
    const change = successor ? `联系人改为${successor.realname}` : '联系人有待更换';
    const outcome = named ? `留在企业，${change}` : '留在企业，由企业管理员跟进';
    return {
      shown: { kind, name, outcome },
      async apply() {
        if (named && successor) await setContact(successor);
        const note = `${user.realname}已离开企业。该记录${outcome}`;
        context.log({ subject, subjectId, action: '经办人离开企业', note });
        const title = `请跟进${kind}`;
        await notify(context, admins, {
          subject,
          subjectId,
          link,
          title,
          body: `${name}。${note}`,
        });
      },
    };
  });
}
