import { fill, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';
import { empty, failing, filled } from './billStates.ts';

export default {
  ...page,
  title: '页面/账单管理/设备租赁账单',
  tags: ['!autodocs'],
  args: { path: '/bill/device', account: 'finance' },
};

export const Filled: PageStory = { ...filled, name: '有数据' };
export const Empty: PageStory = { ...empty('device'), name: '暂无数据' };
export const Failing: PageStory = { ...failing, name: '加载失败' };

export const Correcting: PageStory = {
  name: '更正已推送的账单',
  async play() {
    await press('编辑', await row(1));
    await fill('费用', '9999');
    await press('确定');
    await shows('账单已推送给企业，请输入更正原因');
  },
};
