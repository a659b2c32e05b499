import type { Finder } from '../../../platform/backend/area.ts';
import { pathWith } from '../../../platform/messages/pathWith.ts';
import { passesMatching, passLink, passTitle } from './passQueries.ts';

export const passFinder: Finder = {
  permissions: ['passes.review', 'passes.request'],
  async find(context, keyword, limit) {
    const passes = await passesMatching(context, { keyword })
      .orderBy('id', 'desc')
      .limit(limit)
      .execute();
    const reviews = context.user.permissions.includes('passes.review');
    return passes.map((pass) => ({
      id: pass.id,
      label: `${passTitle(pass)} ${pass.companyName}`,
      note: '通行证',
      link: reviews ? pathWith('/PassStage', { id: pass.id }) : passLink(pass.id),
    }));
  },
};
