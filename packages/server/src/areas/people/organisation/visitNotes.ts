import {
  parkDate,
  visitNoteCalls as calls,
  type VisitNote,
  type VisitNoteEntry,
  type VisitNoteQuery,
} from '@biopark/domain/internal';
import {
  newVisitNoteSchema,
  visitFollowUpSchema,
  visitNoteEditSchema,
  visitNoteQuerySchema,
} from '@biopark/domain/internal/schemas';
import { timelineOf } from '../../../platform/backend/auditLog.ts';
import { companyFor } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import {
  checkVersion,
  invalidFields,
  Refusal,
  rowById,
} from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { contains, listOf } from '../../../platform/db/queries.ts';
import { insertRow, revise } from '../../../platform/db/rows.ts';
import type { Tables } from '../../../platform/db/store.ts';
import { companyNamed } from '../../../platform/directory/companyNamed.ts';
import { notify } from '../../../platform/messages/notify.ts';
import { companyRow } from '../companies/register.ts';

type Row = Tables['visitNotes'] & { companyName: string; authorName: string };

const access = 'companies.manage';
const about = (subjectId: string) => ({ subject: 'visitNote', subjectId }) as const;

/** The latest visit first. */
export function visitNotesMatching(
  { db, now }: Context,
  { companyId, companyName, authorName, followUp }: VisitNoteQuery = {},
) {
  let query = db
    .selectFrom('visitNotes')
    .innerJoin('companies', 'companies.id', 'visitNotes.companyId')
    .innerJoin('users', 'users.id', 'visitNotes.authorId')
    .selectAll('visitNotes')
    .select(['companies.name as companyName', 'users.realname as authorName'])
    .orderBy('visitDate', 'desc')
    .orderBy('visitNotes.id', 'desc');
  if (companyId) query = query.where('visitNotes.companyId', '=', companyId);
  else if (companyName) query = query.where(companyNamed('companies.id', companyName));
  if (authorName) query = query.where(contains('users.realnameKey', authorName));
  if (!followUp) return query;
  return followUp === 'done'
    ? query.where('followedAt', 'is not', null)
    : query
        .where('followedAt', 'is', null)
        .where('followUpOn', followUp === 'due' ? '<=' : '>', parkDate(now));
}

const noteById = (context: Context, id: string): Promise<Row> =>
  rowById(visitNotesMatching(context), id, '走访记录', 'visitNotes.id');

function show({ user, now }: Context, { authorId, followedAt, ...row }: Row): VisitNote {
  const open = row.followUpOn && row.followUpOn <= parkDate(now) ? 'due' : 'planned';
  return {
    ...row,
    followUp: followedAt ? 'done' : row.followUpOn ? open : null,
    editable: authorId === user.id || user.permissions.includes('staff.manage'),
  };
}

async function editableNote(context: Context, id: string): Promise<Row> {
  const row = await noteById(context, id);
  if (!show(context, row).editable)
    throw new Refusal('forbidden', `这是${row.authorName}的走访记录，只有本人可以修改或删除`);
  return row;
}

function checkedColumns({ now }: Context, entry: VisitNoteEntry) {
  const { visitDate, method, content, interviewee = null, followUpOn = null } = entry;
  if (visitDate > parkDate(now)) throw invalidFields({ visitDate: '走访日期不能晚于今天' });
  return { visitDate, method, content, interviewee, followUpOn };
}

const update = ({ db }: Context, { id }: Row, changes: Partial<Tables['visitNotes']>) =>
  revise(db, 'visitNotes', id, changes);

export const visitNoteHandlers = [
  handle(calls.list, {
    title: '走访记录列表',
    sorts: ['companyName', 'visitDate', 'authorName', 'followUpOn', 'followUp'],
    access,
    input: visitNoteQuerySchema,
    run: (context, query) =>
      listOf(visitNotesMatching(context, query), query, (row) => show(context, row)),
  }),

  handle(calls.detail, {
    title: '走访记录详情',
    access,
    run: async (context, { id }) => ({
      ...show(context, await noteById(context, id)),
      timeline: await timelineOf(context.db, 'visitNote', id),
    }),
  }),

  handle(calls.add, {
    title: '记录走访',
    access,
    input: newVisitNoteSchema,
    async run(context, entry) {
      const { db, now, user, log } = context;
      const company = await companyRow(
        db,
        (await companyFor(context, entry.companyId, { afterMoveOut: true })).id,
      );
      const id = newId(now);
      await insertRow(db, 'visitNotes', {
        ...checkedColumns(context, entry),
        id,
        companyId: company.id,
        authorId: user.id,
        version: 1,
      });
      log(about(id));
      if (entry.followUpOn && company.officerId && company.officerId !== user.id)
        await notify(context, [company.officerId], {
          ...about(id),
          title: '您负责的企业有待跟进的走访',
          body: `${user.realname}走访了${company.name}，请在 ${entry.followUpOn} 跟进。`,
          link: `/visitrecords?id=${id}`,
        });
      return { id };
    },
  }),

  handle(calls.edit, {
    title: '修改走访记录',
    access,
    input: visitNoteEditSchema,
    async run(context, edit) {
      const row = await editableNote(context, edit.id);
      checkVersion('该走访记录', row.version, edit.version);
      const columns = checkedColumns(context, edit);
      // Another date asks for another follow-up.
      const followedAt = columns.followUpOn === row.followUpOn ? row.followedAt : null;
      await update(context, row, { ...columns, followedAt });
      context.log(about(row.id));
    },
  }),

  handle(calls.followUp, {
    title: '跟进走访',
    access,
    input: visitFollowUpSchema,
    async run(context, { id, version, result, nextOn }) {
      const { now, log } = context;
      const row = await noteById(context, id);
      checkVersion('该走访记录', row.version, version);
      if (!row.followUpOn || row.followedAt)
        throw new Refusal('conflict', '该走访没有待跟进的事项');
      if (nextOn && nextOn <= parkDate(now))
        throw invalidFields({ nextOn: '下次跟进日期应晚于今天' });
      await update(
        context,
        row,
        nextOn ? { followUpOn: nextOn } : { followedAt: now.toISOString() },
      );
      log({ ...about(id), note: nextOn ? `${result}\n下次跟进：${nextOn}` : result });
    },
  }),

  handle(calls.delete, {
    title: '删除走访记录',
    access,
    async run(context, { id }) {
      const { companyName, visitDate } = await editableNote(context, id);
      await context.db.deleteFrom('visitNotes').where('id', '=', id).execute();
      context.log({ ...about(id), note: `${companyName} ${visitDate}` });
    },
  }),
];
