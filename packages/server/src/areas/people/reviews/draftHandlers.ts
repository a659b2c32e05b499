import { settlementDraftCalls as calls, type SettlementDraft } from '@biopark/domain/internal';
import { settlementDraftSchema } from '@biopark/domain/internal/schemas';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { Refusal } from '../../../platform/backend/refusal.ts';
import { insertRow } from '../../../platform/db/rows.ts';
import { applicantProblem } from './settle.ts';

export async function discardDraft({ db, user }: Context): Promise<void> {
  await db.deleteFrom('settlementDrafts').where('userId', '=', user.id).execute();
}

export const draftHandlers = [
  handle(calls.get, {
    title: '入驻申请草稿',
    access: 'user',
    async run({ db, user }) {
      const row = await db
        .selectFrom('settlementDrafts')
        .selectAll()
        .where('userId', '=', user.id)
        .executeTakeFirst();
      return {
        draft: row
          ? { fields: JSON.parse(row.fields) as SettlementDraft, savedAt: row.savedAt }
          : null,
      };
    },
  }),

  handle(calls.save, {
    title: '保存入驻申请草稿',
    access: 'user',
    input: settlementDraftSchema,
    async run(context, fields) {
      const { db, user, now } = context;
      const problem = await applicantProblem(db, user.id);
      if (problem) throw new Refusal('conflict', problem);
      await discardDraft(context);
      await insertRow(db, 'settlementDrafts', {
        userId: user.id,
        fields: JSON.stringify(fields),
        savedAt: now.toISOString(),
      });
    },
  }),

  handle(calls.discard, {
    title: '删除入驻申请草稿',
    access: 'user',
    run: discardDraft,
  }),
];
