import { shows } from '../../../../packages/ui/src/testing/play.ts';
import type { PageStory } from '../../../host/page.tsx';

export const emptyAt = (path: string): PageStory => ({
  args: { path },
  play: () => shows('暂无数据'),
});

export const failing = (call: RegExp): PageStory => ({
  parameters: { failing: call },
  play: () => shows('服务器错误'),
});
