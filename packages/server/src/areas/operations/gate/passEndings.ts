import {
  addDays,
  parkDate,
  passMinute,
  passWindowText,
  startOfParkDay,
} from '@biopark/domain/internal';
import type { Chore } from '../../../platform/backend/area.ts';
import { within } from '../../../platform/backend/companyScope.ts';
import type { Context, WorkContext } from '../../../platform/backend/context.ts';
import type { FollowUp, Reactions } from '../../../platform/backend/events.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import { followersOf } from '../../../platform/messages/followersOf.ts';
import { notify } from '../../../platform/messages/notify.ts';
import { livePasses, passLink, passTitle } from './passQueries.ts';
import type { PassRow } from './tables.ts';

/** After a long stop of the server, a message about an older lapse would only be noise. */
const NEWS_DAYS = 7;

/** Writes to those who follow the pass, the one who acts aside. */
export async function tellOfPass(context: WorkContext, row: PassRow, title: string, body: string) {
  const followers = await followersOf(context.db, row.submitterId, row.companyId);
  await notify(
    context,
    followers.filter((id) => id !== context.author.id),
    { subject: 'pass', subjectId: row.id, link: passLink(row.id), title, body },
  );
}

/** `reason` is for a withdrawal that follows from another change; `advice` says what to do next. */
export async function withdrawPass(
  context: WorkContext,
  row: PassRow,
  reason?: string,
  advice?: string,
) {
  await updateRow(context.db, 'passes', row.id, {
    state: 'withdrawn',
    withdrawalReason: reason ?? null,
  });
  context.log({ subject: 'pass', subjectId: row.id, action: '撤回申请', note: reason });
  const how = reason ? `已撤回：${reason}` : `已由${context.author.realname}撤回`;
  await tellOfPass(
    context,
    row,
    '通行申请已撤回',
    passTitle(row) + how + (advice ? `。${advice}` : ''),
  );
}

function ending(context: Context, row: PassRow, reason: string, advice?: string): FollowUp {
  const named = { kind: '通行申请', name: passTitle(row) };
  if (row.state === 'inside') return { shown: { ...named, outcome: '车辆仍在园内，可以照常出园' } };
  return {
    shown: { ...named, outcome: `撤回，门岗不再放行${advice ? `。${advice}` : ''}` },
    apply: () => withdrawPass(context, row, reason, advice),
  };
}

export const passReactions: Reactions = {
  // An approved exit pass goes too: it was approved for a tenant, and what a company takes along
  // when it leaves is for the park to decide afresh.
  async companyMovedOut(context, { company }) {
    const rows = await livePasses(within(context, company.id)).execute();
    const advice = '如仍需搬出物品，可由园区重新开具出门条';
    return rows.map((row) =>
      ending(context, row, '企业已迁出', row.formType === 'cmt' ? advice : undefined),
    );
  },

  async userLeftCompany(context, { user, companyId }) {
    const rows = await livePasses(within(context, companyId)).execute();
    return rows.flatMap((row) => {
      if (row.submitterId === user.id) return ending(context, row, '申请人已离开企业');
      const holds = row.formType === 'cmt' && row.contacts === user.realname;
      return holds ? ending(context, row, '持条人已离开企业') : [];
    });
  },
};

export const lapsePasses: Chore = {
  title: '通行申请过期',
  async run(context) {
    const { db, now } = context;
    const rows = await db
      .updateTable('passes')
      .set({ state: 'expired' })
      .where('state', '=', 'pending')
      .where('validUntil', '<', passMinute(now))
      .where('validUntil', '>=', startOfParkDay(addDays(parkDate(now), -NEWS_DAYS)))
      .returningAll()
      .execute();
    for (const row of rows) {
      const note = `通行时段 ${passWindowText(row)} 已过，未能审核`;
      context.log({ subject: 'pass', subjectId: row.id, action: '申请过期', note });
      await tellOfPass(
        context,
        row,
        '通行申请已过期',
        `${passTitle(row)}：${note}。如仍需通行请重新申请`,
      );
    }
  },
};
