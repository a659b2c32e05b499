import { parkDate, policyPushCall, sitePaths } from '@biopark/domain/internal';
import { policyPushSchema } from '@biopark/domain/internal/schemas';
import { handle } from '../../../platform/backend/handler.ts';
import { invalidFields, Refusal } from '../../../platform/backend/refusal.ts';
import { insertAll } from '../../../platform/db/queries.ts';
import { companyContacts, notify, type Notice } from '../../../platform/messages/notify.ts';
import { maintainedArticle } from './articleQueries.ts';
import type { ArticleRow } from './tables.ts';

export const policyNotice = ({ id, title, deadline }: ArticleRow): Notice => ({
  subject: 'article',
  subjectId: id,
  title: '政策推送',
  body: deadline ? `${title}。申报截止：${deadline}` : title,
  link: sitePaths.policy(id),
});

export const pushPolicyHandler = handle(policyPushCall, {
  title: '推送政策',
  access: 'content.edit',
  input: policyPushSchema,
  async run(context, { id, companyIds }) {
    const { db, now } = context;
    const policy = await maintainedArticle(context, 'policies', id);
    if (policy.state !== 'published') throw new Refusal('conflict', '政策发布后才能推送');
    if (policy.deadline && policy.deadline < parkDate(now))
      throw new Refusal('conflict', '申报已截止，不能再推送');

    let audience = db
      .selectFrom('companies')
      .leftJoin('policyPushes as earlier', (join) =>
        join.onRef('earlier.companyId', '=', 'companies.id').on('earlier.articleId', '=', id),
      )
      .select(['companies.id', 'earlier.articleId as had'])
      .where('settled', '=', 1);
    if (companyIds) audience = audience.where('companies.id', 'in', companyIds);
    const companies = await audience.execute();
    if (companyIds && companies.length < new Set(companyIds).size)
      throw invalidFields({ companies: '只能推送给在园企业，请重新选择' });

    const fresh = companies.filter(({ had }) => !had);
    const reached = new Map<string, string[]>();
    for (const company of fresh) {
      const contacts = await companyContacts(db, company.id);
      if (contacts.length > 0) reached.set(company.id, contacts);
    }
    await notify(context, [...reached.values()].flat(), policyNotice(policy));
    await insertAll(
      db,
      'policyPushes',
      [...reached.keys()].map((companyId) => ({ articleId: id, companyId })),
    );
    context.log({ subject: 'article', subjectId: id, note: `送达 ${reached.size} 家企业` });
    return {
      sent: reached.size,
      repeated: companies.length - fresh.length,
      unreachable: fresh.length - reached.size,
    };
  },
});
