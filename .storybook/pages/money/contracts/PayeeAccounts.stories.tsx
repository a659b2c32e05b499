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
  title: '页面/合同与收款/收款账户',
  tags: ['!autodocs'],
  args: { path: '/payeeAccounts', account: 'finance' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('共 3 条') };

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /payeeAccount\/list/ },
  play: () => shows('服务器错误'),
};

export const Add: PageStory = {
  name: '新增',
  async play() {
    await press('新增');
    const form = await dialog('新增收款账户');
    await fill('户名', '园区物业服务有限公司', form);
    await fill('开户银行', '示范银行', form);
    await fill('银行账号', '1001000000000000016', form);
    await press('确定', form);
    await shows('该银行账号已登记', form);
    await fill('银行账号', '6200 0000 0000 0000 123', form);
    await press('确定', form);
    await shows('6200000000000000123');
  },
};

export const Edit: PageStory = {
  name: '编辑使用中的账户',
  async play() {
    await press('编辑', await row(1));
    await shows(/份合同使用该账户/, await dialog('编辑收款账户'));
  },
};

export const MakeDefault: PageStory = {
  name: '设为默认',
  async play() {
    await press('设为默认', await row(2));
    await answer('1001000000000000024');
    await shows('默认', await row(2));
  },
};
