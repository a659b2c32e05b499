import { within } from 'storybook/test';
import { dialog, fill, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';
import { filledWith } from '../../services/appointments/listStates.ts';
import { emptyAt, failing } from './states.ts';

export default {
  ...page,
  title: '页面/设备与场地/服务管理',
  tags: ['!autodocs'],
  args: { path: '/serviceManage', account: 'service' },
};

export const Filled: PageStory = { ...filledWith(6), name: '有数据' };
export const Empty: PageStory = { ...emptyAt('/serviceManage?name=没有的'), name: '暂无数据' };
export const Failing: PageStory = { ...failing(/service\/list/), name: '加载失败' };

export const Edit: PageStory = {
  name: '编辑',
  async play() {
    await shows('共 6 条');
    await press('编辑', await row(1));
    await fill('价格', '9000', await dialog('编辑服务'));
    await press('确定');
    await shows('9,000.00');
  },
};

export const Categories: PageStory = {
  name: '分类管理',
  async play() {
    await press('分类管理');
    const tree = await dialog('服务分类');
    await press('新增小类', within(await tree.findByRole('group', { name: '知识产权' })));
    await fill('分类名称', '商标注册');
    await press('确定');
    await shows('商标注册', tree);
  },
};
