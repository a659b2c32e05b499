import { expect } from 'storybook/test';
import {
  fillNewUser,
  rowWith,
} from '../../../../packages/ui/src/areas/people/accounts/testing/play.ts';
import {
  answer,
  dialog,
  dialogsClosed,
  fill,
  press,
  shows,
  tick,
} from '../../../../packages/ui/src/testing/play.ts';
import { opened } from '../../../host/opened.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/系统/人员与角色',
  tags: ['!autodocs'],
  args: { path: '/RoleManagement', account: 'admin' },
};

export const Opened: PageStory = { name: '打开页面', play: () => opened('人员与角色') };

export const Filled: PageStory = {
  name: '有数据：新增、停用与密码有效期',
  async play() {
    await shows('周明远');
    await fillNewUser('19200000000');
    await tick('门岗核验');
    await press('确定');
    await dialogsClosed();
    await press('停用', await rowWith('许诺'));
    await answer('确定停用该账号吗？');
    await shows('已停用', await rowWith('许诺'));
    await press('密码有效期');
    await fill('有效天数', '90');
    await press('确定');
    await shows('修改成功');
  },
};

export const ContentRights: PageStory = {
  name: '内容维护：未展开就保存，仍是原来的栏目',
  args: { path: '/RoleManagement?roleId=contentEditor' },
  async play() {
    await press('内容维护', await rowWith('何雨桐'));
    await shows('2/4');
    await press('保存');
    await dialogsClosed();
    await press('内容维护');
    await press('资讯中心的栏目');
    await shows('行业资讯');
    const ticked = (await dialog('内容维护')).getAllByRole('checkbox', { checked: true });
    await expect(ticked.map((box) => box.parentElement?.textContent)).toEqual([
      '园区动态',
      '通知公告',
      '园区服务',
    ]);
  },
};

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/RoleManagement?realname=无此人' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /staff\/getPageList/ },
  play: () => shows('服务器错误'),
};
