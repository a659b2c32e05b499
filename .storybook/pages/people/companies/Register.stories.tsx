import { expect, screen, userEvent, within } from 'storybook/test';
import {
  answer,
  dialog,
  fill,
  press,
  row,
  shows,
} from '../../../../packages/ui/src/testing/play.ts';
import { confirmImport, csvFile, previewSheet } from '../../../host/importSheet.ts';
import { opened, openFirst } from '../../../host/opened.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/企业与用户/企业名册',
  tags: ['!autodocs'],
  args: { path: '/companyManage', account: 'service' },
};

export const Filled: PageStory = { name: '有数据', play: () => opened('企业名册') };

export const Add: PageStory = {
  name: '新增企业',
  async play() {
    await press('新增企业');
    const form = await dialog('新增企业');
    await fill('企业名称', '成都明鉴计量有限公司', form);
    await fill('联系人', '唐子墨', form);
    await fill('联系电话', '028-85551234', form);
    await press('确定');
    await shows('共 41 条');
  },
};

export const MoveOut: PageStory = {
  name: '迁出前显示欠费和受影响的记录',
  args: { path: '/companyManage?name=犇鑫' },
  async play() {
    await press('迁出', await row(1));
    await shows(/逾期/, await dialog('办理迁出'));
    await shows(/园区可以恢复/);
    await press('确认迁出');
    await shows('已迁出', await row(1));
  },
};

export const MoveBack: PageStory = {
  name: '迁回后暂无已迁出',
  args: { path: '/companyManage?state=movedOut' },
  async play() {
    await press('迁回');
    await answer('确定办理迁回');
    await shows('暂无数据');
  },
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /manage\/getPageList/ },
  play: () => shows('服务器错误'),
};

const openProfile = async () => userEvent.click(await screen.findByRole('link', { name: /犇鑫/ }));

export const Rename: PageStory = {
  name: '企业档案：更名',
  args: { path: '/companyManage?name=犇鑫' },
  async play() {
    await openProfile();
    await shows('曾用名');
    await press('编辑');
    await fill('企业名称', '犇鑫生物（成都）股份有限公司');
    await press('确定');
    await shows('企业更名');
  },
};

export const Links: PageStory = {
  name: '企业档案：只列出有权限的页面',
  args: { path: '/companyManage?name=犇鑫', account: 'finance' },
  async play() {
    await openProfile();
    const links = within(await screen.findByRole('navigation', { name: '该企业的业务记录' }));
    await expect(links.queryByText('服务需求')).toBeNull();
    await userEvent.click(links.getByRole('link', { name: /水费/ }));
    await shows('共 12 条');
    await press('返回');
    await shows('逾期欠费');
  },
};

export const Missing: PageStory = {
  name: '企业档案：企业不存在',
  args: { path: '/companyManageInformation?companyId=x' },
  play: () => shows('企业不存在或已被删除'),
};

export const FirstRecord: PageStory = {
  name: '企业档案',
  parameters: { leadsTo: '/companyManageInformation' },
  play: () => openFirst('companyManageInformation'),
};

export const Importing: PageStory = {
  name: '导入企业',
  async play() {
    await previewSheet(
      csvFile('企业.csv', '企业名称,联系人,联系电话', '青禾制药有限公司,王青,13900001111'),
    );
    await confirmImport();
    await shows('导入成功：新增 1 条');
  },
};
