import { expect } from 'storybook/test';
import { LONG_COMPANY } from '../../packages/ui/src/testing/fixtures.ts';
import { press, row, shows } from '../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../host/page.tsx';

type Arrange = NonNullable<NonNullable<PageStory['parameters']>['arrange']>;

const extremeBills: Arrange = async (as) => {
  const { companies, bills } = await as('admin');
  const { id: companyId } = await companies.add({
    name: LONG_COMPANY,
    contactName: '𠮷一诺',
    contactTel: '13800000099',
    roomIds: [],
  });
  for (const [roomNum, cost] of [
    ['A1-0101', '0'],
    ['加速器二期-1208', '99999999.99'],
  ]) {
    const period = '2026.03.01-2026.03.31';
    await bills.water.add({ companyId, roomNum, period, usage: '0', cost, state: '未支付' });
  }
};

export default {
  ...page,
  title: '页面/极端数据',
  tags: ['!autodocs'],
  args: { path: '/bill/water?companyName=𠮷', account: 'finance' },
  parameters: { ...page.parameters, arrange: extremeBills },
};

async function fitsTheWindow() {
  await shows(LONG_COMPANY);
  await shows('99,999,999.99');
  await expect(document.documentElement.scrollWidth).toBeLessThanOrEqual(innerWidth);
}

export const Laptop: PageStory = {
  name: '超长名称、生僻字、零与极大金额（1366×768）',
  globals: { viewport: { value: 'laptop' } },
  play: fitsTheWindow,
};

export const Phone: PageStory = {
  name: '同样的数据（375）',
  globals: { viewport: { value: 'phone' } },
  play: fitsTheWindow,
};

export const InDialog: PageStory = {
  name: '同样的数据，在对话框中',
  async play() {
    await shows(LONG_COMPANY);
    await press('明细', await row(1));
    await shows('收退款记录');
  },
};
