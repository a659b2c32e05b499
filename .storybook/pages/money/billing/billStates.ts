import type { BillFamily } from '@biopark/domain';
import { row, shows } from '../../../../packages/ui/src/testing/play.ts';
import type { PageStory } from '../../../host/page.tsx';

export const filled: PageStory = { play: async () => shows('明细', await row(1)) };

export const empty = (family: BillFamily): PageStory => ({
  args: { path: `/bill/${family}?companyName=不存在` },
  play: () => shows('暂无数据'),
});

export const failing: PageStory = {
  parameters: { failing: /^\/bill\/\w+\/list$/ },
  play: () => shows('服务器错误'),
};
