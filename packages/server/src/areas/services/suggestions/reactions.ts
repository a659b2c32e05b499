import type { Reactions } from '../../../platform/backend/events.ts';

/** A leaver's suggestions stay theirs: a complaint may be about the company, which never reads it. */
export const suggestionReactions: Reactions = {
  companyRenamed: async ({ db }, { company, formerName }) => [
    {
      apply: () =>
        db
          .updateTable('suggestions')
          .set({ companyName: company.name })
          .where('companyName', '=', formerName)
          .execute(),
    },
  ],

  userRenamed: async ({ db }, { user }) => [
    {
      apply: () =>
        db
          .updateTable('suggestions')
          .set({ userName: user.realname })
          .where('authorId', '=', user.id)
          .execute(),
    },
  ],

  async userLeftCompany({ db, log }, { user }) {
    const unanswered = await db
      .selectFrom('suggestions')
      .select('id')
      .where('authorId', '=', user.id)
      .where('reply', 'is', null)
      .execute();
    return unanswered.map(({ id }) => ({
      apply: async () => log({ subject: 'suggestion', subjectId: id, action: '提交人已离开企业' }),
    }));
  },
};
