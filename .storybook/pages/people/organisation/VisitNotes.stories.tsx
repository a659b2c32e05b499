import { dialog, fill, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/企业与用户/走访记录',
  tags: ['!autodocs'],
  args: { path: '/visitrecords', account: 'service' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('共 5 条') };

export const Empty: PageStory = {
  name: '无数据',
  args: { path: '/visitrecords?companyName=不存在' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /visitRecord\/getPageList/ },
  play: () => shows('服务器错误'),
};

export const Add: PageStory = {
  name: '记录走访',
  async play() {
    await press('记录走访');
    await press('确定', await dialog('记录走访'));
    await shows('请输入走访内容');
  },
};

export const FollowUp: PageStory = {
  name: '从详情跟进',
  async play() {
    await press('详情', await row(1));
    await press('跟进', await dialog('走访详情'));
    await fill('跟进结果', '已介绍服务商');
    await press('确定');
    await shows('已记录跟进');
  },
};
