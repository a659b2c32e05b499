import {
  fillNewUser,
  rowWith,
} from '../../../../packages/ui/src/areas/people/accounts/testing/play.ts';
import {
  answer,
  dialogsClosed,
  press,
  shows,
  tick,
} from '../../../../packages/ui/src/testing/play.ts';
import { opened } from '../../../host/opened.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/我的事务/用户管理',
  tags: ['!autodocs'],
  args: { path: '/PersonalAccount', account: 'tenant1' },
};

export const Opened: PageStory = { name: '打开页面', play: () => opened('用户管理') };

export const Filled: PageStory = {
  name: '有数据：编辑角色、解绑与删除',
  async play() {
    await press('编辑', await rowWith('13612000004'));
    await tick('企业财务');
    await press('确定');
    await dialogsClosed();
    await press('企业财务');
    await shows('共 3 条');
    await press('解绑', await rowWith('13612000004'));
    await answer('您确定要解绑吗？');
    await press('删除', await rowWith('13612000002'));
    await answer('此操作将永久删除该用户, 是否继续?');
    await shows('共 1 条');
  },
};

export const Invite: PageStory = {
  name: '新增已注册的手机号即邀请',
  async play() {
    await shows('共 7 条');
    await fillNewUser('13612000015');
    await press('确定');
    await shows(/已向其发出邀请/);
  },
};

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/PersonalAccount?phone=199999' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '角色加载失败',
  parameters: { failing: /user\/roleList/ },
  play: () => shows('服务器错误'),
};
