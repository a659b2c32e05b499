import { screen, userEvent } from 'storybook/test';
import { fill, press, shows } from '../../../../packages/ui/src/testing/play.ts';
import { opened } from '../../../host/opened.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/项目评审/孵化申请与评审',
  tags: ['!autodocs'],
  args: { path: '/assess', account: 'service' },
};

export const HatchServiceOpened: PageStory = {
  name: '孵化申请',
  args: { path: '/hatchService' },
  play: () => opened('孵化申请'),
};

export const AssessOpened: PageStory = { name: '孵化评审', play: () => opened('孵化评审') };

export const Default: PageStory = {
  name: '准予入孵',
  async play() {
    await press('确认评定');
    await userEvent.click(await screen.findByRole('radio', { name: '准予入孵' }));
    await press('确定');
    await shows('评定已确认');
  },
};

export const Apply: PageStory = {
  name: '不属于企业的用户申请（手机）',
  globals: { viewport: { value: 'phone' } },
  args: { path: '/hatchService', account: 'guard' },
  async play() {
    await shows('暂无数据');
    await press('填写孵化申请');
    await fill('项目名称', '冷链温控标签');
    await fill('团队或企业名称', '晨星团队');
    await fill('团队人数', '3');
    await fill('所需面积', '60');
    await fill('项目简介', '已完成样品');
    await press('提交');
    await shows('共 1 条');
  },
};

export const Outcome: PageStory = {
  name: '申请人查看结论',
  args: { path: '/hatchService', account: 'tenant1' },
  async play() {
    await press('详情');
    await shows(/请在一个月内办理入驻手续/);
  },
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /incubateApply\/getPageList/ },
  play: () => shows('服务器错误'),
};
