import {
  answer,
  dialog,
  fill,
  press,
  row,
  shows,
} from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/审核管理/活动审核',
  tags: ['!autodocs'],
  args: { path: '/ActivityAudit', account: 'admin' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('共 13 条') };

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/ActivityAudit?screenDate=2020-01-01' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /eventPromotion\/getPageList/ },
  play: () => shows('服务器错误'),
};

export const Approve: PageStory = {
  name: '在详情中通过',
  args: { path: '/ActivityAudit?isCheck=0' },
  async play() {
    await press('详情', await row(1));
    const detail = await dialog('活动详情');
    await shows('日程', detail);
    await press('通过', detail);
    await answer('是否确认通过审核?');
    await shows('共 2 条');
  },
};

export const SignUps: PageStory = {
  name: '报名记录',
  args: { path: '/ActivityAudit?title=临床申报' },
  async play() {
    await press('报名记录');
    const records = await dialog('报名记录');
    await fill('联系人', '罗若琳', records);
    await press('查询', records);
    await shows('共 1 条', records);
    await shows(/^999\*{11}/, records);
  },
};
