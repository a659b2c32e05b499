import { screen, within } from 'storybook/test';
import {
  fillNewPassword,
  fillNewUser,
  rowWith,
} from '../../../../packages/ui/src/areas/people/accounts/testing/play.ts';
import {
  answer,
  dialogsClosed,
  fill,
  press,
  shows,
  tick,
} from '../../../../packages/ui/src/testing/play.ts';
import { csvFile, previewSheet } from '../../../host/importSheet.ts';
import { opened } from '../../../host/opened.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/企业与用户/企业用户',
  tags: ['!autodocs'],
  args: { path: '/SuperAdminStage', account: 'admin' },
};

export const Opened: PageStory = { name: '打开页面', play: () => opened('企业用户') };

export const Filled: PageStory = {
  name: '有数据：搜索企业，新增用户并设为超管',
  async play() {
    await shows('共 7 条');
    await fill('企业名称', '岷澜');
    await press('搜索', within(screen.getByRole('search', { name: '搜索企业' })));
    await press(/岷澜/);
    await shows('共 3 条');
    await fillNewUser('19200000000');
    await press('确定');
    await dialogsClosed();
    await press('设为超管', await rowWith('19200000000'));
    await answer('确定转让企业超级管理员吗？');
    await shows('企业管理员', await rowWith('罗若琳'));
  },
};

export const LostPhone: PageStory = {
  name: '手机丢失：重置密码与一次性验证码',
  async play() {
    await press('修改密码', await rowWith('唐子墨'));
    await fillNewPassword('新密码');
    await fill('新手机号', '19200000000');
    await press('确定');
    await dialogsClosed();
    await shows('待改密码', await rowWith('19200000000'));
    await press('一次性验证码');
    await fill('手机号或用户名', 'tenant1');
    await press('生成');
    await shows(/唐子墨可在/);
  },
};

export const InviteOne: PageStory = {
  name: '邀请：新增时不填密码，生成链接与二维码',
  async play() {
    await shows('共 7 条');
    await fillNewUser('19200000000', { withPassword: false });
    await press('确定');
    await shows('许诺（19200000000）尚未激活。');
    await press('生成链接');
    await screen.findByRole('img', { name: '许诺的邀请二维码' });
    await shows(/activate#\w{32}$/);
    await press('完成');
    await dialogsClosed();
    await shows('已生成链接', await rowWith('19200000000'));
    await press('重新邀请', await rowWith('19200000000'));
    await shows(/原来的链接将作废/);
    await press('生成链接');
    await shows(/activate#\w{32}$/);
  },
};

export const InviteAll: PageStory = {
  name: '批量邀请',
  async play() {
    await shows('共 7 条');
    await press('批量邀请');
    await shows('共 2 人尚未激活，其中 1 人已有有效的邀请。');
    await tick('已有邀请的也重新邀请，原来的链接作废');
    await press('生成链接');
    await shows(/已生成 2 条邀请链接/);
  },
};

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/SuperAdminStage?realname=无此人' },
  play: () => shows('共 0 条'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /user\/companyList/ },
  play: () => shows('服务器错误'),
};

export const Importing: PageStory = {
  name: '导入的表格含园区角色',
  async play() {
    await previewSheet(
      csvFile(
        '用户.csv',
        '姓名,手机号码,企业名称,角色',
        '王青,13900001111,青禾制药有限公司,平台管理员',
      ),
    );
    await shows(/含园区人员的角色，不能通过导入授予/);
  },
};
