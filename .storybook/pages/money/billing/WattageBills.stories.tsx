import { dialog, fill, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';
import { empty, failing, filled } from './billStates.ts';

export default {
  ...page,
  title: '页面/账单管理/电费账单',
  tags: ['!autodocs'],
  args: { path: '/bill/wattage', account: 'finance' },
};

export const Filled: PageStory = { ...filled, name: '有数据' };
export const Empty: PageStory = { ...empty('wattage'), name: '暂无数据' };
export const Failing: PageStory = { ...failing, name: '加载失败' };

export const Reversing: PageStory = {
  name: '明细与冲销',
  args: { path: '/bill/wattage?state=已支付' },
  async play() {
    await shows('用量（度）');
    await press('明细', await row(1));
    await press('冲销', await dialog('电费账单明细'));
    await fill('冲销原因', '记错了企业');
    await press('确定');
    await shows('已冲销');
    await shows(/原因：记错了企业/);
  },
};

export const Waiving: PageStory = {
  name: '减免',
  async play() {
    await press('明细', await row(1));
    await press('调整');
    const form = await dialog('调整账单');
    await fill('调整金额', '20', form);
    await fill('调整原因', '园区检修停电', form);
    await press('确定', form);
    await shows('调整记录');
  },
};
