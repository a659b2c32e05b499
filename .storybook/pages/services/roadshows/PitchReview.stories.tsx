import { answer, dialog, press, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/审核管理/路演审核',
  tags: ['!autodocs'],
  args: { path: '/pitchAudit', account: 'service' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('口服多肽降糖新药') };

export const Approve: PageStory = {
  name: '看过计划书后通过，暂无数据',
  args: { path: '/pitchAudit?state=waiting&keyword=蛋白降解' },
  async play() {
    await press('详情');
    await shows('商业计划书.txt');
    await press('通过', await dialog('路演申请详情'));
    await answer('靶向蛋白降解小分子');
    await shows('暂无数据');
  },
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /show\/getPageList/ },
  play: () => shows('服务器错误'),
};
