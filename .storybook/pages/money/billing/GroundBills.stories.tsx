import { expect } from 'storybook/test';
import { dialog, press, row } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';
import { empty, failing, filled } from './billStates.ts';

export default {
  ...page,
  title: '页面/账单管理/场地服务费账单',
  tags: ['!autodocs'],
  args: { path: '/bill/ground', account: 'finance' },
};

export const Filled: PageStory = { ...filled, name: '有数据' };
export const Empty: PageStory = { ...empty('ground'), name: '暂无数据' };
export const Failing: PageStory = { ...failing, name: '加载失败' };

export const Receiving: PageStory = {
  name: '收款对话框',
  args: { path: '/bill/ground?state=未支付' },
  async play() {
    await press('收款', await row(1));
    await expect((await dialog('登记收款')).getByLabelText('收款金额')).not.toHaveValue('');
  },
};
