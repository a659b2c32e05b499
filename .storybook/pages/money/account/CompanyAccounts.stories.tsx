import { screen, within } from 'storybook/test';
import {
  dialog,
  dialogsClosed,
  fill,
  press,
  row,
  shows,
} from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/合同与收款/企业账户',
  tags: ['!autodocs'],
  args: { path: '/companyAccounts', account: 'finance' },
};

const table = async (name: string) => within(await screen.findByRole('table', { name }));

async function openFirst() {
  await press('查看账户', await row(1));
  await shows('预收款记录');
}

export const Filled: PageStory = { name: '有数据', play: () => shows('查看账户') };

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/companyAccounts?companyName=不存在' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /companyAccounts\/list/ },
  play: () => shows('服务器错误'),
};

export const Account: PageStory = {
  name: '一家企业的账户',
  args: { path: '/companyAccounts?having=credit' },
  play: openFirst,
};

export const Paying: PageStory = {
  name: '收款，余下的记为预收款',
  async play() {
    await openFirst();
    await press('收款');
    const form = await dialog('登记收款');
    await shows('尚欠（元）', form);
    await fill('收款金额', '9000000', form);
    await shows(/元记为预收款/, form);
    await press('确定', form);
    await dialogsClosed();
    await shows('没有待缴或待退的账单');
  },
};

export const Refunding: PageStory = {
  ...Account,
  name: '退还预收款',
  async play() {
    await openFirst();
    await press('退还预收款');
    await fill('退款原因', '企业要求退回', await dialog('退还预收款'));
    await press('确定');
    await dialogsClosed();
    await shows('退还预收款', await table('预收款记录'));
  },
};
