import {
  answer,
  dialog,
  openTab,
  press,
  row,
  shows,
} from '../../../../packages/ui/src/testing/play.ts';
import { confirmImport, previewSheet } from '../../../host/importSheet.ts';
import { page, type PageStory } from '../../../host/page.tsx';
import { sampleFile } from '../../../host/samples.ts';

export default {
  ...page,
  title: '页面/出账与结账/银行流水',
  tags: ['!autodocs'],
  args: { path: '/bankLines', account: 'finance' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('标为银行利息') };

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/bankLines?keyword=不存在' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /bankLines\/list/ },
  play: () => shows('服务器错误'),
};

export const Imported: PageStory = {
  name: '导入银行流水',
  async play() {
    await previewSheet(await sampleFile('bank/statement.csv'));
    await shows('户名是企业名称');
    await confirmImport();
    await shows('导入成功：新增 8 条，自动入账 4 条，待认领 4 条');
  },
};

export const Claimed: PageStory = {
  name: '按建议认领',
  async play() {
    await press('认领给四川青禾源基因技术有限公司', await row(2));
    await answer('5,200.00 元认领给');
    await shows('已认领并入账');
  },
};

export const AnyCompany: PageStory = {
  name: '选择企业',
  async play() {
    await press('选择企业', await row(3));
    await shows(/记住 6214830280417765/, await dialog('认领银行流水'));
  },
};

export const Booked: PageStory = {
  name: '已入账',
  async play() {
    await openTab(/已入账/);
    await shows('人工认领');
  },
};
