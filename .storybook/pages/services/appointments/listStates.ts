import { shows } from '../../../../packages/ui/src/testing/play.ts';
import type { PageStory } from '../../../host/page.tsx';

export const filledWith = (total: number): PageStory => ({ play: () => shows(`共 ${total} 条`) });

/** For a list with a `screenDate` filter. */
export const emptyAt = (path: string): PageStory => ({
  args: { path: `${path}?screenDate=2020-01-01` },
  play: () => shows('暂无数据'),
});

export const failingList: PageStory = {
  parameters: { failing: /(appointment|uggestion)\/get(My)?PageList/ },
  play: () => shows('服务器错误'),
};
