import { siteCalls as calls } from '@biopark/domain/internal';
import { recordMethodsOver } from '../../../transport/recordMethods.ts';
import type { Transport } from '../../../transport/transport.ts';

/** What the park has published. None of it needs a session. */
export function publishedContentApi(transport: Transport) {
  const { plain, bare, pages, download } = recordMethodsOver(transport);
  return {
    front: bare(calls.front),
    articles: pages(calls.articles),
    notices: pages(calls.notices),
    policies: pages(calls.policies),
    article: plain(calls.article),
    sections: plain(calls.sections),
    posts: pages(calls.posts),
    file: download(calls.file),
  };
}
