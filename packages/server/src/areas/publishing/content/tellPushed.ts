import { sitePaths } from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { companyContacts, notify } from '../../../platform/messages/notify.ts';
import type { ArticleRow } from './tables.ts';

/** Corrects a push: tells the companies in the park that were sent the policy. */
export async function tellPushed(context: Context, policy: ArticleRow, title: string) {
  const { db } = context;
  const companies = await db
    .selectFrom('policyPushes')
    .innerJoin('companies', 'companies.id', 'policyPushes.companyId')
    .select('companyId')
    .where('articleId', '=', policy.id)
    .where('settled', '=', 1)
    .execute();
  const contacts: string[] = [];
  for (const { companyId } of companies) contacts.push(...(await companyContacts(db, companyId)));
  const shown = policy.state === 'published';
  await notify(context, contacts, {
    subject: 'article',
    subjectId: policy.id,
    title,
    body: shown ? `${policy.title}。申报截止：${policy.deadline ?? '长期有效'}` : policy.title,
    link: shown ? sitePaths.policy(policy.id) : undefined,
  });
}
