import { dialog, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { opened } from '../../../host/opened.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/预约与活动/活动发布',
  tags: ['!autodocs'],
  args: { path: '/ActivityStage', account: 'tenant1' },
};

export const Filled: PageStory = { name: '有数据', play: () => opened('活动发布') };

export const Resubmit: PageStory = {
  name: '驳回后重新提交',
  async play() {
    await shows('共 3 条');
    await press('详情', await row(2));
    await press('重新提交', await dialog('活动详情'));
    await press('提交审核');
    await shows('共 4 条');
  },
};

export const Incomplete: PageStory = {
  name: '发起活动：必填项',
  async play() {
    await press('发起活动');
    const form = await dialog('发起活动');
    await form.findByRole('textbox', { name: '活动内容' });
    await press('提交审核');
    await shows('请输入人数上限');
    await shows('请输入活动内容');
  },
};

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/ActivityStage?screenDate=2020-01-01' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /getOwnPageList/ },
  play: () => shows('服务器错误'),
};
