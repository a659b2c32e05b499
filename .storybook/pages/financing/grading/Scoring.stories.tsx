import { fill, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { opened } from '../../../host/opened.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/项目评审/项目评分',
  tags: ['!autodocs'],
  args: { path: '/scoring', account: 'expert' },
};

export const Filled: PageStory = { name: '有数据', play: () => opened('项目评分') };

export const Default: PageStory = {
  name: '独立评分',
  async play() {
    await press('评分', await row(1));
    for (const label of ['创新程度（35%）', '临床价值（30%）', '研发进度（20%）'])
      await fill(label, '80');
    await fill('团队能力（15%）', '90');
    await press('提交评分');
    await shows('评分已提交');
    await shows('81.50', await row(1));
  },
};

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/scoring?line=loan' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /getGradePageList/ },
  play: () => shows('服务器错误'),
};
