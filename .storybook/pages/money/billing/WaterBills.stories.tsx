import { expect, screen } from 'storybook/test';
import {
  answer,
  chooseFiles,
  dialog,
  dialogsClosed,
  fill,
  gone,
  press,
  row,
  shows,
} from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';
import { sampleFile } from '../../../host/samples.ts';

export default {
  ...page,
  title: '页面/账单管理/水费账单',
  tags: ['!autodocs'],
  args: { path: '/bill/water', account: 'finance' },
};

let exported: File;

async function preview(sample: string) {
  await press('导入');
  await chooseFiles([await sampleFile(sample)]);
}

export const Filled: PageStory = { name: '有数据', play: () => shows('共 480 条') };

export const Loading: PageStory = {
  name: '加载中',
  parameters: { hanging: /water\/list/ },
  play: () => shows('企业数量'),
};

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/bill/water?companyName=不存在' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /water\/list/ },
  play: () => shows('服务器错误'),
};

export const Tenant: PageStory = {
  name: '企业只看到自己的账单',
  args: { account: 'tenant1' },
  async play() {
    await shows('共 12 条');
    await expect(screen.queryByRole('button', { name: /导入|编辑/ })).toBeNull();
  },
};

export const ImportPreview: PageStory = {
  name: '导入预览',
  async play() {
    await preview('water/title-merged-total.xlsx');
    await shows('82,627.93');
  },
};

export const ImportFaulty: PageStory = {
  name: '导入有误',
  async play() {
    await preview('water/bad-rows.xlsx');
    await shows('第 5 行「费用」：“待定”不是数字');
  },
};

export const ImportExported: PageStory = {
  name: '导出的表格再次导入',
  parameters: {
    arrange: async (as) =>
      (exported = await (await as('finance')).bills.water.export({ companyName: '犇鑫' })),
  },
  async play() {
    await press('导入');
    await chooseFiles([exported]);
    await shows(/都已存在/);
  },
};

export const Imported: PageStory = {
  name: '导入完成',
  async play() {
    await preview('water/html-gbk.xls');
    await shows('82,627.93');
    await press('确认导入');
    await shows('共 488 条');
  },
};

export const Editing: PageStory = {
  name: '编辑对话框',
  async play() {
    await press('编辑', await row(1));
    await expect((await dialog('编辑水费账单')).getByLabelText('房间号')).toHaveValue('A1-0101');
  },
};

export const EditAndDelete: PageStory = {
  name: '编辑后删除',
  async play() {
    await press('编辑', await row(1));
    await fill('房间号', 'A9-0909');
    await press('确定');
    await dialogsClosed();
    await shows('A9-0909');
    await press('删除', await row(1));
    await answer('确定删除？');
    await gone('A9-0909');
    await shows('共 479 条');
  },
};
