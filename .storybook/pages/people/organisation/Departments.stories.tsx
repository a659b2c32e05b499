import { dialog, fill, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/系统/部门管理',
  tags: ['!autodocs'],
  args: { path: '/departManage', account: 'admin' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('招商组') };

export const Empty: PageStory = {
  name: '无数据',
  args: { path: '/departManage?realname=不存在' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /depart\/getPageList/ },
  play: () => shows('服务器错误'),
};

export const Add: PageStory = {
  name: '新增部门',
  async play() {
    await press(/^财务部/);
    await press('新增部门');
    await fill('部门名称', '结算组', await dialog('新增部门'));
    await press('确定');
    await shows('结算组');
  },
};

export const Assign: PageStory = {
  name: '调整部门',
  async play() {
    await press('调整部门', await row(1));
    await shows('周明远', await dialog('调整部门'));
  },
};
