import { sql } from 'kysely';
import type { Chore } from '../backend/area.ts';
import { inMinutes, type Context, type WorkContext } from '../backend/context.ts';

const ALLOWANCE_MB = 200;
const KEPT_DAYS = 3;
/** Keeps each round's transaction short. */
const SWEPT_AT_ONCE = 200;

export const ALLOWANCE_MESSAGE = `您上传后未提交的文件已达${ALLOWANCE_MB}MB上限。请先提交正在填写的内容；未使用的文件${KEPT_DAYS}天后自动清理`;

const looseFiles = ({ db }: WorkContext) => db.selectFrom('files').where('subject', 'is', null);
const keptSince = ({ now }: WorkContext) => inMinutes(now, -KEPT_DAYS * 24 * 60);

/** Whether the caller may leave this many more bytes that no record has taken. */
export async function hasRoomFor(context: Context, bytes: number): Promise<boolean> {
  const { used } = await looseFiles(context)
    .select(({ fn }) => fn.sum<number | null>('size').as('used'))
    .where('uploaderId', '=', context.user.id)
    .where('createdAt', '>=', keptSince(context))
    .executeTakeFirstOrThrow();
  return Number(used ?? 0) + bytes <= ALLOWANCE_MB * 2 ** 20;
}

/** A settlement draft is the one record that names a file without taking it through `attachFiles`. */
export const sweepLooseFiles: Chore = {
  title: '清理未使用的文件',
  async run(context) {
    const { db, services } = context;
    const drafts = db
      .selectFrom('settlementDrafts')
      .select('userId')
      .whereRef('userId', '=', sql.ref('files.uploaderId'))
      .where('fields', 'like', sql<string>`'%' || files.id || '%'`);
    const files = await looseFiles(context)
      .select('id')
      .where('createdAt', '<', keptSince(context))
      .where(({ not, exists }) => not(exists(drafts)))
      .orderBy('createdAt')
      .limit(SWEPT_AT_ONCE)
      .execute();
    const ids = files.map(({ id }) => id);
    if (ids.length === 0) return;
    await db.deleteFrom('files').where('id', 'in', ids).execute();
    context.log({ subject: 'file', note: `${ids.length} 个文件` });
    context.afterCommit(async () => {
      for (const id of ids) await services.files.remove(id);
    });
  },
};
