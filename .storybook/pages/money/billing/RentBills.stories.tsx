import { expect, screen } from 'storybook/test';
import { shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';
import { empty, failing, filled } from './billStates.ts';

export default {
  ...page,
  title: '页面/账单管理/租金账单',
  tags: ['!autodocs'],
  args: { path: '/bill/rent', account: 'finance' },
};

export const Filled: PageStory = { ...filled, name: '有数据' };
export const Empty: PageStory = { ...empty('rent'), name: '暂无数据' };
export const Failing: PageStory = { ...failing, name: '加载失败' };

export const Totals: PageStory = {
  name: '合计与期次',
  async play() {
    await shows('应收合计');
    await expect(await screen.findByLabelText('账单期次')).toBeVisible();
  },
};
