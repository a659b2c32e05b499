import {
  articleBases,
  articleCallsUnder,
  articleLabelCalls,
  bannerCalls,
  companyPostCalls,
  policyPushCall,
  siteCalls,
  type ArticleDesk,
  type Decision,
  type SeenContent,
} from '@biopark/domain/internal';
import { checkOf, methodsFor } from '../../patterns/methodsFor.ts';
import type { CallOptions } from '../../transport/options.ts';
import type { Transport } from '../../transport/transport.ts';

export function contentArea(transport: Transport) {
  const deskOf = (desk: ArticleDesk) =>
    methodsFor(transport, articleCallsUnder(articleBases[desk]));
  const { audit, ...posts } = methodsFor(transport, companyPostCalls);
  return {
    articles: deskOf('articles'),
    notices: deskOf('notices'),
    policies: { ...deskOf('policies'), ...methodsFor(transport, { push: policyPushCall }) },
    articleLabels: methodsFor(transport, articleLabelCalls),
    banners: methodsFor(transport, bannerCalls),
    companyPosts: {
      ...posts,
      decide: ({ id, version }: SeenContent, decision: Decision, options?: CallOptions) =>
        audit({ ...checkOf(id, decision), version }, options),
    },
    /** What the park has published. None of it needs a session. */
    site: methodsFor(transport, siteCalls),
  };
}
