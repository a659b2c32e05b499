import { addDays, matchKey, PAGE_COLUMNS, type ArticleColumn } from '@biopark/domain/internal';
import { policyNotice } from '../../areas/publishing/content/pushPolicy.ts';
import type { ArticleRow } from '../../areas/publishing/content/tables.ts';
import { newId } from '../../platform/db/ids.ts';
import { insertAll } from '../../platform/db/queries.ts';
import { companyContacts, notify } from '../../platform/messages/notify.ts';
import type { DemoPark } from '../demoPark.ts';
import { storeDocument } from '../documents.ts';
import { logPastSteps, type PastStep } from '../pastSteps.ts';
import { DEMO_LABELS, demoArticles, demoBanners } from './demoArticles.ts';
import { demoPages } from './demoPages.ts';
import { bulleted, daysBefore, seedPosts } from './seedPosts.ts';

/** Beside the two news columns that the editor's account starts with. */
const EDITOR_COLUMNS = ['policies', 'banners', 'jobs', 'companies', 'introduction'];

export async function seedContent(park: DemoPark): Promise<void> {
  const { db, now, today } = park;
  const editor = park.users.get('editor');
  if (!editor) return;
  const labels = DEMO_LABELS.map((name, index) => ({
    id: newId(daysBefore(now, 100 - index)),
    name,
    nameKey: matchKey(name),
    version: 1,
  }));
  const articles: ArticleRow[] = [];
  const labelled: { articleId: string; labelId: string }[] = [];

  const write = (columnId: ArticleColumn, at: Date, title: string, lead: string, rest: string) => {
    const row: ArticleRow = {
      id: newId(at),
      columnId,
      title,
      titleKey: matchKey(title),
      ownSummary: lead,
      summary: lead,
      source: null,
      deadline: null,
      weight: 0,
      content: `<p>${lead}</p>${rest}`,
      coverId: null,
      fileIds: '[]',
      state: 'published',
      publishedAt: at.toISOString(),
      updatedAt: at.toISOString(),
      updatedBy: editor.realname,
      version: 1,
    };
    articles.push(row);
    return row;
  };

  for (const column of PAGE_COLUMNS) {
    for (const [index, [title, text, ...points]] of demoPages[column].entries())
      write(column, daysBefore(now, 90 - index), title, text, bulleted(points));
  }
  for (const plan of demoArticles) {
    const rest = `<h2>${plan.heading}</h2>${bulleted(plan.points)}`;
    const row = write(plan.column, daysBefore(now, plan.daysAgo), plan.title, plan.lead, rest);
    row.state = plan.state ?? 'published';
    row.weight = plan.weight ?? 0;
    row.source = plan.column === 'policies' ? '园区管理委员会' : '园区运营中心';
    if (row.state === 'draft') row.publishedAt = null;
    if (plan.deadline !== undefined) {
      row.deadline = addDays(today, plan.deadline);
      const checklist = plan.points.map((point) => `□ ${point}\r\n`).join('');
      row.fileIds = JSON.stringify([
        await storeDocument(park, '申报材料清单.txt', checklist, 'article', row.id),
      ]);
    }
    for (const { id, name } of labels)
      if (plan.labels?.includes(name)) labelled.push({ articleId: row.id, labelId: id });
  }

  await insertAll(db, 'articleLabels', labels);
  await insertAll(db, 'articles', articles);
  await insertAll(db, 'labelledArticles', labelled);
  await logPastSteps(
    db,
    'article',
    articles.map(({ id, updatedAt, state }): PastStep => {
      const action = { draft: '新建内容', published: '发布内容', withdrawn: '撤回内容' }[state];
      return { subjectId: id, at: new Date(updatedAt), by: editor, action };
    }),
  );
  await insertAll(
    db,
    'banners',
    demoBanners.map((banner, index) => ({
      ...banner,
      id: newId(now),
      published: index < 3 ? 1 : 0,
      sortOrder: index + 1,
      version: 1,
    })),
  );
  await insertAll(
    db,
    'columnGrants',
    EDITOR_COLUMNS.map((columnId) => ({ adminId: editor.id, columnId })),
  );

  const pushed = articles.find(({ columnId }) => columnId === 'policies');
  const [company] = park.companies;
  if (pushed && company) {
    await insertAll(db, 'policyPushes', [{ articleId: pushed.id, companyId: company.id }]);
    const then = { db, now: new Date(pushed.updatedAt) };
    await notify(then, await companyContacts(db, company.id), policyNotice(pushed));
  }
  await seedPosts(park, editor);
}
