import type { StoredFile } from '../../../core/files/calls.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import { batchCall, listCall, writeCall } from '../../../core/wire/call.ts';
import type { Paging } from '../../../core/wire/page.ts';
import type { SeenContent } from './articles.ts';
import type { bannerDraftSchema, bannerMoveSchema } from './schemas.ts';

export const MAX_BANNERS = 10;

export interface PublishedBanner {
  id: string;
  title: string;
  subtitle: string | null;
  /** A path of the app, or an address on the web. */
  link: string | null;
  /** Without one the site draws its own backdrop. */
  pictureId: string | null;
}

export interface Banner extends PublishedBanner {
  picture: StoredFile | null;
  published: boolean;
  version: number;
}

export interface BannerDraft extends InputOf<typeof bannerDraftSchema> {}

/** Swaps a banner with its neighbour. */
export interface BannerMove extends InputOf<typeof bannerMoveSchema> {}

export const bannerCalls = {
  list: listCall<Partial<Paging>, Banner>('/banner/select'),
  add: writeCall<BannerDraft, { id: string }>('/banner/insert'),
  edit: writeCall<BannerDraft & SeenContent>('/banner/update'),
  move: writeCall<BannerMove>('/banner/move'),
  delete: batchCall('/banner/delete'),
};
