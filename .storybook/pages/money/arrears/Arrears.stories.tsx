import { expect, screen } from 'storybook/test';
import {
  dialog,
  dialogsClosed,
  fill,
  openTab,
  press,
  row,
  shows,
} from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/合同与收款/欠费与收缴',
  tags: ['!autodocs'],
  args: { path: '/arrears', account: 'finance' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('累计 2 次') };

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/arrears?companyName=不存在' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /arrears\/list/ },
  play: () => shows('服务器错误'),
};

export const Reminding: PageStory = {
  name: '催缴对话框',
  args: { path: '/arrears?companyName=犇鑫' },
  async play() {
    await press('催缴', await row(1));
    await fill('附言', '请于本周内付清');
  },
};

export const Reminded: PageStory = {
  ...Reminding,
  name: '已催缴',
  async play(context) {
    await Reminding.play?.(context);
    await press('发送催缴');
    await shows('已催缴 1 家企业');
  },
};

export const Noted: PageStory = {
  name: '填写备注',
  async play() {
    await press('备注', await row(1));
    await fill('跟进备注', '已上门沟通');
    await press('确定');
    await dialogsClosed();
    await shows('备注：已上门沟通');
  },
};

export const Statement: PageStory = {
  name: '对账单',
  async play() {
    await press('对账单', await row(1));
    await shows('期末余额', await dialog(/对账单/));
  },
};

export const Collection: PageStory = {
  name: '收缴统计',
  async play() {
    await openTab(/收缴统计/);
    await expect(await screen.findByRole('img', { name: /柱状图/ })).toBeVisible();
  },
};

export const CollectionEmpty: PageStory = {
  name: '收缴统计暂无数据',
  args: { path: '/arrears?view=collection&startM=2020.01&endM=2020.12' },
  play: () => shows('这段时间没有账单'),
};

export const CollectionFailing: PageStory = {
  name: '收缴统计加载失败',
  args: { path: '/arrears?view=collection' },
  parameters: { failing: /arrears\/collection/ },
  play: () => shows('服务器错误'),
};
