import { screen, userEvent } from 'storybook/test';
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
  title: '页面/出账与结账/缴费通知',
  tags: ['!autodocs'],
  args: { path: '/notices', account: 'finance' },
};

const oneCompany = { path: '/notices?companyName=犇鑫' };

export const Filled: PageStory = { name: '有数据', play: () => shows(/^JF\d{11}$/) };

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/notices?month=2020.01' },
  play: () => shows(/没有符合条件的记录/),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /paymentNotices\/list/ },
  play: () => shows('服务器错误'),
};

export const Details: PageStory = {
  name: '详情',
  args: oneCompany,
  async play() {
    await shows(/^JF\d{11}$/);
    await press('详情', await row(1));
    await shows(/^人民币/, await dialog('缴费通知单'));
  },
};

export const Resend: PageStory = {
  name: '再次发送',
  args: oneCompany,
  async play() {
    await press('再次发送');
    await answer('再次提醒');
    await shows('已发送');
  },
};

export const Issue: PageStory = {
  name: '为一家企业出具',
  async play() {
    await press('出具通知单');
    const form = await dialog('出具通知单');
    await fill('企业名称', '犇鑫', form);
    await userEvent.click(await screen.findByRole('option', { name: /犇鑫/ }));
    await press('确定', form);
    await shows('已出具并发送');
  },
};
