import { siteCalls as calls } from '@biopark/domain';
import { methodsOver } from '../request/methods.ts';
import type { Transport } from '../request/transport.ts';

/** What the park has published. None of it needs a session. */
export function publishedContentApi(transport: Transport) {
  const { plain, bare, paged, download } = methodsOver(transport);
  return {
    front: bare(calls.front),
    articles: paged(calls.articles, (row) => row),
    notices: paged(calls.notices, (row) => row),
    policies: paged(calls.policies, (row) => row),
    article: plain(calls.article),
    sections: plain(calls.sections),
    posts: paged(calls.posts, (row) => row),
    file: download(calls.file),
  };
}
