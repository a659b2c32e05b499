import { companyPostKindLabels } from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import type { FollowUp, Reactions } from '../../../platform/backend/events.ts';
import { revise } from '../../../platform/db/rows.ts';
import { companyContacts, notify } from '../../../platform/messages/notify.ts';
import { ownPostLink, ownStateOf, postsMatching, type FoundPost } from './postQueries.ts';

/** A company's posts that are on the site or wait for review, as long as it is in the park. */
async function livePosts(context: Context, companyId: string): Promise<FoundPost[]> {
  const posts = await postsMatching(context).where('p.companyId', '=', companyId).execute();
  return posts.filter((post) => ['pending', 'published'].includes(ownStateOf(post, context.now)));
}

const shownAs = ({ kind, title }: FoundPost, outcome: string) => ({
  kind: companyPostKindLabels[kind],
  name: title,
  outcome,
});

async function tellCompany(context: Context, post: FoundPost, news: string, advice: string) {
  await notify(context, await companyContacts(context.db, post.companyId), {
    subject: 'jobPost',
    subjectId: post.id,
    title: companyPostKindLabels[post.kind] + news,
    body: `${post.title}。${advice}`,
    link: ownPostLink(post.id),
  });
}

const says = ({ title, content, contact }: FoundPost, words: string) =>
  [title, content, contact].some((text) => text?.includes(words));

/** The site must not go on giving a leaver's mobile as the company's. */
const withdrawal = (context: Context, post: FoundPost, leaver: string): FollowUp => ({
  shown: shownAs(post, '留有其手机号，将撤回，并通知企业管理员修改'),
  async apply() {
    await revise(context.db, 'companyPosts', post.id, { withdrawn: 1 });
    const cause = `其中留有已离开企业的${leaver}的手机号`;
    context.log({ subject: 'jobPost', subjectId: post.id, action: '撤回', note: cause });
    await tellCompany(context, post, '已撤回', `${cause}，请修改后重新提交`);
  },
});

export const contentReactions: Reactions = {
  // A post's state follows its company's, so a move-out that is taken back loses nothing.
  companyMovedOut: async (context, { company }) =>
    (await livePosts(context, company.id)).map((post) => ({
      shown: shownAs(post, post.reviewState === 1 ? '网站不再展示' : '不再审核'),
    })),

  companyMovedBack: async (context, { company }) =>
    (await livePosts(context, company.id)).map((post) => ({
      shown: shownAs(post, post.reviewState === 1 ? '恢复在网站展示' : '恢复审核'),
    })),

  companyRenamed: async (context, { company, formerName }) =>
    (await livePosts(context, company.id))
      .filter((post) => says(post, formerName))
      .map((post) => ({
        shown: shownAs(post, '文中写有原名称，将通知企业管理员修改'),
        apply: () => tellCompany(context, post, '写有原名称', `文中仍写着“${formerName}”，请修改`),
      })),

  async userLeftCompany(context, { user, companyId }) {
    const { phone } = user;
    return (await livePosts(context, companyId)).flatMap((post) => {
      if (phone && says(post, phone)) return withdrawal(context, post, user.realname);
      if (post.kind !== 'job' || post.submitterId !== user.id) return [];
      const advice = `提交人${user.realname}已离开企业，请核对应聘方式：${post.contact}`;
      return {
        shown: shownAs(post, '仍归企业，将通知企业管理员核对应聘方式'),
        apply: () => tellCompany(context, post, '需要核对', advice),
      };
    });
  },
};
