import {
  bannerCalls as calls,
  MAX_BANNERS,
  type BannerDraft,
  type SeenContent,
} from '@biopark/domain/internal';
import {
  bannerDraftSchema,
  bannerEditSchema,
  bannerMoveSchema,
  idsSchema,
  pagingSchema,
} from '@biopark/domain/internal/schemas';
import { deleteEach } from '../../../platform/backend/batch.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { checkVersion, found, Refusal } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { pageOf } from '../../../platform/db/queries.ts';
import { insertRow, revise } from '../../../platform/db/rows.ts';
import { storedFiles } from '../../../platform/files/attachments.ts';
import { requireGrant } from './grants.ts';
import { attachPicture } from './pictures.ts';
import type { BannerRow } from './tables.ts';

/** All of them in order, for a caller who may maintain them. They are few. */
async function maintainedBanners(context: Context): Promise<BannerRow[]> {
  await requireGrant(context, ['banners']);
  return context.db.selectFrom('banners').selectAll().orderBy('sortOrder').execute();
}

function seenAmong(banners: readonly BannerRow[], { id, version }: SeenContent): BannerRow {
  const banner = found(
    banners.find((row) => row.id === id),
    '轮播图',
  );
  checkVersion('该轮播图', banner.version, version);
  return banner;
}

const change = ({ db }: Context, { id }: BannerRow, changes: Partial<BannerRow>) =>
  revise(db, 'banners', id, changes);

const columnsOf = async (context: Context, id: string, draft: BannerDraft) => ({
  title: draft.title,
  subtitle: draft.subtitle ?? null,
  link: draft.link ?? null,
  pictureId: await attachPicture(context, 'banner', id, 'picture', draft.pictureId),
  published: draft.published ? (1 as const) : (0 as const),
});

export const bannerHandlers = [
  handle(calls.list, {
    title: '轮播图列表',
    access: 'content.edit',
    input: pagingSchema,
    async run(context, { pageNum, pageSize }) {
      const banners = await maintainedBanners(context);
      const pictures = await storedFiles(
        context.db,
        banners.flatMap(({ pictureId }) => pictureId ?? []),
      );
      const list = pageOf(banners, { pageNum, pageSize }).list.map(
        ({ sortOrder, published, ...banner }) => ({
          ...banner,
          published: published === 1,
          picture: pictures.find(({ id }) => id === banner.pictureId) ?? null,
        }),
      );
      return { list, total: banners.length };
    },
  }),

  handle(calls.add, {
    title: '新建轮播图',
    access: 'content.edit',
    input: bannerDraftSchema,
    async run(context, draft) {
      const banners = await maintainedBanners(context);
      if (banners.length >= MAX_BANNERS)
        throw new Refusal('invalid', `最多保留${MAX_BANNERS}张轮播图，请先删除不用的`);
      const id = newId(context.now);
      const sortOrder = (banners.at(-1)?.sortOrder ?? 0) + 1;
      await insertRow(context.db, 'banners', {
        id,
        ...(await columnsOf(context, id, draft)),
        sortOrder,
        version: 1,
      });
      context.log({ subject: 'banner', subjectId: id, note: draft.title });
      return { id };
    },
  }),

  handle(calls.edit, {
    title: '修改轮播图',
    access: 'content.edit',
    input: bannerEditSchema,
    async run(context, edit) {
      const banner = seenAmong(await maintainedBanners(context), edit);
      await change(context, banner, await columnsOf(context, banner.id, edit));
      context.log({ subject: 'banner', subjectId: banner.id, note: edit.title });
    },
  }),

  handle(calls.move, {
    title: '调整轮播图顺序',
    access: 'content.edit',
    input: bannerMoveSchema,
    async run(context, move) {
      const banners = await maintainedBanners(context);
      const banner = seenAmong(banners, move);
      const up = move.direction === 'up';
      const neighbour = banners[banners.indexOf(banner) + (up ? -1 : 1)];
      if (!neighbour) throw new Refusal('conflict', up ? '已经是第一张' : '已经是最后一张');
      await change(context, banner, { sortOrder: neighbour.sortOrder });
      await change(context, neighbour, { sortOrder: banner.sortOrder });
      context.log({ subject: 'banner', subjectId: banner.id, note: banner.title });
    },
  }),

  handle(calls.delete, {
    title: '删除轮播图',
    access: 'content.edit',
    input: idsSchema('删除'),
    async run(context, { ids }) {
      const records = (await maintainedBanners(context)).map(({ id, title }) => ({
        id,
        label: title,
      }));
      return deleteEach(ids, records, async ({ id, label }) => {
        await context.db.deleteFrom('banners').where('id', '=', id).execute();
        context.log({ subject: 'banner', subjectId: id, note: label });
      });
    },
  }),
];
