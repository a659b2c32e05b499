import {
  monthName,
  monthOfDay,
  nextNoticeOn,
  noticeCalls,
  parkDate,
} from '@biopark/domain/internal';
import {
  idSchema,
  noticeMonthSchema,
  noticeQuerySchema,
  noticeRequestSchema,
} from '@biopark/domain/internal/schemas';
import { timelineOf } from '../../../platform/backend/auditLog.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { parkProfileOf } from '../../../platform/backend/parkProfile.ts';
import { found, invalidFields, Refusal, rowById } from '../../../platform/backend/refusal.ts';
import { listOf } from '../../../platform/db/queries.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { billRecipients, demandOf, yuan } from '../billing/billNotices.ts';
import { openBills } from '../billing/billQueries.ts';
import { issueNotices } from './issueNotices.ts';
import { monthZip, noticePdf } from './noticeDocument.ts';
import {
  allNotices,
  noticesMatching,
  noticeTotals,
  toNotice,
  wholeNotices,
} from './noticeQueries.ts';
import { sendNotices } from './sendNotices.ts';

const access = 'bills.manage';

const noticeById = (db: Db, id: string) => rowById(allNotices(db), id, '通知单');

async function wholeNotice(db: Db, id: string) {
  const [notice] = await wholeNotices(db, [await noticeById(db, id)]);
  return found(notice, '通知单');
}

/** Only a company's latest notice is sent or issued again, and only while it asks for money. */
async function openNotice(db: Db, id: string) {
  const notice = await noticeById(db, id);
  const laterNo = notice.supersededBy ?? notice.followedBy;
  if (laterNo) throw new Refusal('conflict', `该企业已有更新的通知单 ${laterNo}`);
  if (notice.state === 'paid') throw new Refusal('conflict', '通知单所列账单已结清');
  return notice;
}

async function resend(context: Context, id: string): Promise<void> {
  const { db, now, log } = context;
  const notice = await openNotice(db, id);
  const userIds = await billRecipients(db, notice.companyId);
  if (userIds.length === 0)
    throw new Refusal('invalid', '该企业没有可接收账单的账号，请下载 PDF 另行送达');
  const sentAt = now.toISOString();
  await updateRow(db, 'paymentNotices', id, { sentAt, readAt: null, recipients: userIds.length });
  const listed = db.selectFrom('paymentNoticeLines').select('billId').where('noticeId', '=', id);
  const bills = await openBills(db, [notice.companyId])
    .where('id', 'in', listed)
    .where('pushedAt', 'is not', null)
    .execute();
  for (const bill of bills) {
    await updateRow(db, 'bills', bill.id, { notifiedAt: sentAt });
    const note = `缴费通知单 ${notice.noticeNo}：${demandOf(bill, now)}`;
    log({ subject: 'bill', subjectId: bill.id, action: '催缴提醒', note });
  }
  await sendNotices(context, [{ notice, userIds, due: notice.remaining, event: '待缴提醒' }]);
  log({ subject: 'paymentNotice', subjectId: id, note: `待缴 ${yuan(notice.remaining)}` });
}

export const noticeHandlers = [
  handle(noticeCalls.list, {
    title: '缴费通知单列表',
    sorts: ['noticeNo', 'companyName', 'amount', 'remaining', 'dueDate'],
    access,
    input: noticeQuerySchema,
    run: async ({ db, now }, query) => ({
      ...(await listOf(noticesMatching(db, query), query, toNotice)),
      summary: await noticeTotals(db, query.month, monthOfDay(parkDate(now))),
    }),
  }),

  handle(noticeCalls.detail, {
    title: '缴费通知单详情',
    access: 'bills.view',
    run: async ({ db, onlyCompany }, { id }) => ({
      ...(await wholeNotice(db, id)),
      timeline: onlyCompany ? [] : await timelineOf(db, 'paymentNotice', id),
    }),
  }),

  handle(noticeCalls.issue, {
    title: '出具企业缴费通知单',
    access,
    input: noticeRequestSchema,
    async run(context, { month, companyId }) {
      const { db, now } = context;
      if (month > monthOfDay(nextNoticeOn(parkDate(now))))
        throw invalidFields({ month: '最多只能出具下个月的通知单' });
      if (month < '2000') throw invalidFields({ month: '请核对年份' });
      await rowById(db.selectFrom('companies').select('id'), companyId, '企业');
      const outcome = await issueNotices(context, { month, companyIds: [companyId] });
      if (outcome.issued + outcome.unchanged === 0)
        throw new Refusal('invalid', '该企业没有待缴或即将到期的账单，无需出具通知单');
      return outcome;
    },
  }),

  handle(noticeCalls.reissue, {
    title: '重新出具缴费通知单',
    access,
    async run(context, { id }) {
      const { month, companyId } = await openNotice(context.db, id);
      return issueNotices(context, { month, companyIds: [companyId], again: true });
    },
  }),

  handle(noticeCalls.resend, {
    title: '再次发送缴费通知单',
    access,
    run: (context, { id }) => resend(context, id),
  }),

  handle(noticeCalls.markRead, {
    title: '查看缴费通知单',
    access: 'bills.view',
    unlogged: true,
    afterMoveOut: true,
    async run({ db, now, user }, { id }) {
      const readAt = now.toISOString();
      await db
        .updateTable('paymentNotices')
        .set({ readAt })
        .where((eb) => eb.and({ id, companyId: user.companyId ?? '' }))
        .where('readAt', 'is', null)
        .execute();
      await db
        .updateTable('messages')
        .set({ readAt })
        .where((eb) => eb.and({ userId: user.id, subject: 'paymentNotice', subjectId: id }))
        .where('readAt', 'is', null)
        .execute();
    },
  }),

  handle(noticeCalls.pdf, {
    title: '下载缴费通知单',
    access: 'bills.view',
    input: idSchema,
    run: async ({ db, services }, { id }) =>
      noticePdf(services, await wholeNotice(db, id), await parkProfileOf(db)),
  }),

  handle(noticeCalls.zip, {
    title: '打包当月缴费通知单',
    access,
    input: noticeMonthSchema,
    // Drawing a large park's notices takes long, so no transaction is open meanwhile.
    async prepare({ services, read }, { month }) {
      const { notices, park } = await read(async (db) => ({
        notices: await wholeNotices(db, await noticesMatching(db, { month }).execute()),
        park: await parkProfileOf(db),
      }));
      if (notices.length === 0) throw new Refusal('invalid', `${monthName(month)}还没有通知单`);
      return monthZip(services, month, notices.reverse(), park);
    },
    run: async (_context, _input, zip) => zip,
  }),
];
