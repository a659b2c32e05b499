import { dialog, fill, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/出账与结账/抄表',
  tags: ['!autodocs'],
  args: { path: '/meters', account: 'finance' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('S1001') };

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/meters?month=2020.01' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /meters\/list/ },
  play: () => shows('服务器错误'),
};

export const Read: PageStory = {
  name: '登记读数',
  args: { path: '/meters?state=unread' },
  async play() {
    await press('抄表', await row(1));
    const form = await dialog('抄表');
    await fill('本期读数', '0', form);
    await press('确定', form);
    await shows(/不能小于上期读数/, form);
    await fill('本期读数', '999999', form);
    await press('确定', form);
    await shows('保存成功');
  },
};

export const Add: PageStory = {
  name: '新增水电表',
  async play() {
    await shows('S1001');
    await press('新增水电表');
    const form = await dialog('新增水电表');
    await fill('房间号', 'A1-0101', form);
    await fill('表号', 'S2001', form);
    await fill('起始读数', '0', form);
    await press('确定', form);
    await shows('S2001');
  },
};

export const Import: PageStory = {
  name: '导入抄表单',
  async play() {
    await press('导入抄表单');
    await dialog('导入抄表单');
  },
};
