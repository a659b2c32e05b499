import {
  articleBases,
  articleCallsUnder,
  bannerCalls as banners,
  articleLabelCalls as labels,
  policyPushCall,
  companyPostCalls as posts,
  type ArticleDesk,
  type Decision,
  type SeenContent,
} from '@biopark/domain/internal';
import { checkOf } from '../../../patterns/checkOf.ts';
import type { CallOptions } from '../../../transport/options.ts';
import { recordMethodsOver } from '../../../transport/recordMethods.ts';
import type { Transport } from '../../../transport/transport.ts';
import { publishedContentApi } from './siteApi.ts';

export function contentArea(transport: Transport) {
  const { plain, bare, pages, byId, batch } = recordMethodsOver(transport);

  function deskOf(desk: ArticleDesk) {
    const calls = articleCallsUnder(articleBases[desk]);
    return {
      list: pages(calls.list),
      choices: bare(calls.choices),
      detail: byId(calls.detail),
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
      list: pages(labels.list),
      add: plain(labels.add),
      edit: plain(labels.edit),
      delete: batch(labels.delete),
    },
    banners: {
      list: pages(banners.list),
      add: plain(banners.add),
      edit: plain(banners.edit),
      move: plain(banners.move),
      delete: batch(banners.delete),
    },
    companyPosts: {
      own: pages(posts.own),
      ownDetail: byId(posts.ownDetail),
      add: plain(posts.add),
      edit: plain(posts.edit),
      withdraw: plain(posts.withdraw),
      list: pages(posts.list),
      detail: byId(posts.detail),
      decide: ({ id, version }: SeenContent, decision: Decision, options?: CallOptions) =>
        transport.send(posts.audit, { ...checkOf(id, decision), version }, options),
      takeDown: plain(posts.takeDown),
    },
    site: publishedContentApi(transport),
  };
}
