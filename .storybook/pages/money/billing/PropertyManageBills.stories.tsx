import { answer, dialog, press, shows, tick } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';
import { empty, failing, filled } from './billStates.ts';

export default {
  ...page,
  title: '页面/账单管理/物业费账单',
  tags: ['!autodocs'],
  args: { path: '/bill/propertyManage', account: 'finance' },
};

export const Filled: PageStory = { ...filled, name: '有数据' };
export const Empty: PageStory = { ...empty('propertyManage'), name: '暂无数据' };
export const Failing: PageStory = { ...failing, name: '加载失败' };

export const Pushing: PageStory = {
  name: '批量推送',
  args: { path: '/bill/propertyManage?pushState=unpushed&pageSize=50' },
  async play() {
    await shows('共 40 条');
    await tick('选择本页全部');
    await press('批量推送');
    await answer('此操作将向指定用户推送, 是否继续?');
    await shows('该企业没有可接收账单的账号', await dialog('推送结果'));
  },
};
