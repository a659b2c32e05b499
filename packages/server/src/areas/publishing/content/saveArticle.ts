import { matchKey, type ArticleDesk, type ArticleDraft } from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { invalidFields } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { insertAll } from '../../../platform/db/queries.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import { attachFiles } from '../../../platform/files/attachments.ts';
import { keepPictures } from '../../../platform/richText/keepPictures.ts';
import { deskColumns } from './articleQueries.ts';
import { cleanBody } from './cleanBody.ts';
import { requireGrant } from './grants.ts';
import { attachPicture } from './pictures.ts';
import type { ArticleRow } from './tables.ts';
import { tellPushed } from './tellPushed.ts';

async function setLabels({ db }: Context, articleId: string, labelIds: readonly string[]) {
  const wanted = [...new Set(labelIds)];
  await db.deleteFrom('labelledArticles').where('articleId', '=', articleId).execute();
  if (wanted.length === 0) return;
  const known = await db
    .selectFrom('articleLabels')
    .select('id')
    .where('id', 'in', wanted)
    .execute();
  if (known.length < wanted.length)
    throw invalidFields({ labelIds: '部分标签已被删除，请重新选择' });
  await insertAll(
    db,
    'labelledArticles',
    wanted.map((labelId) => ({ articleId, labelId })),
  );
}

/** Stores a new article, or a new text for `earlier`. */
export async function saveArticle(
  context: Context,
  desk: ArticleDesk,
  draft: ArticleDraft,
  earlier?: ArticleRow,
): Promise<{ id: string }> {
  const { db, now, user, log } = context;
  const columnId = deskColumns[desk].find((id) => desk !== 'articles' || id === draft.columnId);
  if (!columnId) throw invalidFields({ columnId: '请选择栏目' });
  await requireGrant(context, [columnId]);

  const id = earlier?.id ?? newId(now);
  const { content, summary } = cleanBody(draft.content, '请输入正文');
  await keepPictures(context, 'article', id, content);
  const fileIds = [...new Set(draft.fileIds)];
  await attachFiles(context, 'article', id, fileIds);
  const publishes = draft.publish && earlier?.state !== 'published';
  const row: ArticleRow = {
    id,
    columnId,
    title: draft.title,
    titleKey: matchKey(draft.title),
    ownSummary: draft.summary ?? null,
    summary: draft.summary ?? summary,
    source: draft.source ?? null,
    deadline: (desk === 'policies' && draft.deadline) || null,
    weight: draft.weight ?? 0,
    content,
    coverId: await attachPicture(context, 'article', id, 'cover', draft.coverId),
    fileIds: JSON.stringify(fileIds),
    state: publishes ? 'published' : (earlier?.state ?? 'draft'),
    publishedAt: earlier?.publishedAt ?? (publishes ? now.toISOString() : null),
    updatedAt: now.toISOString(),
    updatedBy: user.realname,
    version: (earlier?.version ?? 0) + 1,
  };
  if (earlier) await updateRow(db, 'articles', id, row);
  else await db.insertInto('articles').values(row).execute();
  await setLabels(context, id, draft.labelIds ?? []);

  const about = { subject: 'article', subjectId: id, note: draft.title } as const;
  log({ ...about, action: earlier ? '修改内容' : '新建内容' });
  if (publishes) log({ ...about, action: '发布内容' });
  if (publishes) await tellPushed(context, row, '政策已重新发布');
  else if (earlier?.state === 'published' && earlier.deadline !== row.deadline)
    await tellPushed(context, row, '政策的申报截止日期有变');
  return { id };
}
