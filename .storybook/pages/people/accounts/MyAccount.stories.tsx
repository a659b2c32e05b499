import { screen } from 'storybook/test';
import { chooseCompany } from '../../../../packages/ui/src/areas/people/accounts/testing/play.ts';
import {
  answer,
  dialog,
  dialogsClosed,
  press,
  shows,
} from '../../../../packages/ui/src/testing/play.ts';
import { opened } from '../../../host/opened.ts';
import { page, type PageStory } from '../../../host/page.tsx';

const REJECTED = '13612000015';

export default {
  ...page,
  title: '页面/系统/我的账号',
  tags: ['!autodocs'],
  args: { path: '/PersonalaccountManage', account: 'tenant1' },
};

export const Opened: PageStory = { name: '打开页面', play: () => opened('我的账号') };

export const Filled: PageStory = {
  name: '账号信息与修改密码',
  async play() {
    await press('修改密码');
    await shows(/138\*{4}0011/, await dialog('修改密码'));
  },
};

export const AskAgain: PageStory = {
  name: '被驳回后重新申请，再撤回',
  args: { account: REJECTED },
  async play() {
    await shows(/未在企业员工名单中/);
    await press('重新申请');
    await chooseCompany('岷澜');
    await press('确定');
    await dialogsClosed();
    await press('撤回申请');
    await answer('确定撤回该申请吗？');
    await shows('重新申请');
  },
};

export const Invited: PageStory = {
  name: '接受邀请后菜单随之更新',
  args: { account: REJECTED },
  parameters: {
    arrange: async (as) =>
      (await as('tenant2')).companyUsers.add({
        realname: '许诺',
        phone: REJECTED,
        password: 'Fresh2026',
        roleIds: ['companyAdmin'],
      }),
  },
  async play() {
    await press('接受');
    // Its menu group may be folded.
    await screen.findByText('用户管理');
  },
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /myAccount\/get/ },
  play: () => shows('服务器错误'),
};
