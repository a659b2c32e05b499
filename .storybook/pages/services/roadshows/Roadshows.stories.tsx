import { press, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/金融服务/项目路演',
  tags: ['!autodocs'],
  args: { path: '/road-show', account: 'tenant1' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows(/本企业已申请/) };

export const LineUp: PageStory = {
  name: '入选项目',
  args: { path: '/road-show?title=创新药' },
  async play() {
    await press('详情');
    await shows('口服多肽降糖新药');
  },
};

export const Apply: PageStory = {
  name: '手机上申请，须有商业计划书',
  args: { path: '/road-show?title=医疗器械' },
  globals: { viewport: { value: 'phone' } },
  async play() {
    await press('申请路演');
    await press('提交审核');
    await shows('请上传商业计划书');
  },
};

export const Rejected: PageStory = {
  name: '未通过的申请',
  args: { path: '/road-show?tab=pitches&state=rejected' },
  async play() {
    await press('详情');
    await shows(/驳回原因/);
  },
};

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/road-show?tab=pitches&state=withdrawn' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /getPublishedPageList/ },
  play: () => shows('服务器错误'),
};
