import { dialog, fill, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/门岗与安全/核验人员',
  tags: ['!autodocs'],
  args: { path: '/GateverificationUser', account: 'safety' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('共 3 条') };

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/GateverificationUser?name=无此人' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /verifyUser\/page/ },
  play: () => shows('服务器错误'),
};

export const Add: PageStory = {
  name: '添加',
  async play() {
    await press('添加');
    const form = await dialog('添加核验人员');
    await fill('姓名', '马守门', form);
    await fill('手机号', '13912340002', form);
    await fill('密码', 'Gate2026', form);
    await press('确定');
    await shows('添加成功');
    await shows('共 4 条');
  },
};

export const Edit: PageStory = {
  name: '编辑',
  async play() {
    await press('编辑', await row(1));
    await fill('姓名', '马守关', await dialog('编辑核验人员'));
    await press('确定');
    await shows('修改成功');
    await shows('马守关');
  },
};

export const Reset: PageStory = {
  name: '重置密码',
  async play() {
    await press('重置密码', await row(1));
    await fill('密码', 'Again2026', await dialog('重置密码'));
    await press('确定');
    await shows('重置成功');
  },
};
