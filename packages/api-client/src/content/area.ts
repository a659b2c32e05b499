import {
  articleBases,
  articleCallsUnder,
  articleLabelCalls as labels,
  bannerCalls as banners,
  companyPostCalls as posts,
  policyPushCall,
  type ArticleDesk,
  type Decision,
  type SeenContent,
} from '@biopark/domain';
import { methodsOver } from '../request/methods.ts';
import type { CallOptions } from '../request/options.ts';
import type { Transport } from '../request/transport.ts';
import { checkOf } from '../reviews/checkOf.ts';
import { publishedContentApi } from './siteApi.ts';

export function contentArea(transport: Transport) {
  const { plain, bare, paged, batch } = methodsOver(transport);

  function deskOf(desk: ArticleDesk) {
    const calls = articleCallsUnder(articleBases[desk]);
    return {
      list: paged(calls.list, (row) => row),
      choices: bare(calls.choices),
      detail: (id: string, options?: CallOptions) => transport.send(calls.detail, { id }, options),
      add: plain(calls.add),
      edit: plain(calls.edit),
      publish: plain(calls.publish),
      withdraw: plain(calls.withdraw),
      delete: batch(calls.delete),
    };
  }

  return {
    articles: deskOf('articles'),
    notices: deskOf('notices'),
    policies: { ...deskOf('policies'), push: plain(policyPushCall) },
    articleLabels: {
      list: paged(labels.list, (row) => row),
      add: plain(labels.add),
      edit: plain(labels.edit),
      delete: batch(labels.delete),
    },
    banners: {
      list: paged(banners.list, (row) => row),
      add: plain(banners.add),
      edit: plain(banners.edit),
      move: plain(banners.move),
      delete: batch(banners.delete),
    },
    companyPosts: {
      own: paged(posts.own, (row) => row),
      ownDetail: (id: string, options?: CallOptions) =>
        transport.send(posts.ownDetail, { id }, options),
      add: plain(posts.add),
      edit: plain(posts.edit),
      withdraw: plain(posts.withdraw),
      list: paged(posts.list, (row) => row),
      detail: (id: string, options?: CallOptions) => transport.send(posts.detail, { id }, options),
      decide: ({ id, version }: SeenContent, decision: Decision, options?: CallOptions) =>
        transport.send(posts.audit, { ...checkOf(id, decision), version }, options),
      takeDown: plain(posts.takeDown),
    },
    site: publishedContentApi(transport),
  };
}
