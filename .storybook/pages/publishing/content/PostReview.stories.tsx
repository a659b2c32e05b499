import { answer, dialog, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/网站内容/招聘与企业审核',
  tags: ['!autodocs'],
  args: { path: '/RecruitManage', account: 'editor' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('发酵工艺工程师') };

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/RecruitManage?keyword=无此职位' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /recruit\/getPageList/ },
  play: () => shows('服务器错误'),
};

export const Approve: PageStory = {
  name: '在详情中通过',
  args: { path: '/RecruitManage?state=pending&keyword=发酵' },
  async play() {
    await press('详情', await row(1));
    await press('通过', await dialog('详情'));
    await answer('是否确认通过审核?');
    await shows('暂无数据');
  },
};
