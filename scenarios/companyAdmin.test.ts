import { readFileSync } from 'node:fs';
import { createApiClient } from '@biopark/api-client';
import { parkDate } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { signedIn, visitor } from './testing/browser.ts';
import { serveDemo } from './testing/program.ts';
import * as XLSX from '@e965/xlsx';

const OWN_COMPANY = '成都犇鑫生物科技有限公司';
const OTHER_COMPANY = '岷澜医药';
const EMPLOYEE = '19200000000';
const MEMBER = '13612000004';
const DEPUTY = '13612000001';

/** Makes calls with the session of somebody's browser, as they could from its console. */
async function clientOf({ page }, url) {
  const token = await page.evaluate(() => sessionStorage.getItem('biopark.token'));
  return createApiClient({ baseUrl: new URL('/bio-loans', url).href, getToken: () => token });
}

async function register({ page, fill, press, sees, field }) {
  await page.goto('login');
  await page.getByRole('link', { name: '注册账号' }).click();
  await fill('手机号', EMPLOYEE);
  await press('发送验证码');
  await fill('短信验证码', /\d{6}/.exec(await page.getByText('演示短信').textContent())[0]);
  await fill('姓名', '许诺');
  await fill('密码', 'Fresh2026');
  await fill('确认密码', 'Fresh2026');
  await page.getByRole('combobox', { name: '所在企业' }).fill('犇鑫');
  await page.getByRole('option', { name: OWN_COMPANY }).click();
  await field('申请角色').selectOption('企业财务');
  await press('注册');
  await sees('审核中');
}

test("a company's administrator sees only its own lists, exports and files", async () => {
  const { url } = await serveDemo();
  const [tenant, neighbour] = [await signedIn(url, 'tenant1'), await signedIn(url, 'tenant2')];
  const other = await clientOf(neighbour, url);
  const { companyInfo } = await other.accounts.currentUser();
  const file = await other.files.upload(new File(['内部资料'], '内部资料.txt'));

  for (const [path, expected] of [
    ['PersonalAccount', '共 7 条'],
    ['ManageSuperStage', '共 2 条'],
    ['bill/water', '共 12 条'],
  ]) {
    await tenant.page.goto(path);
    await tenant.sees(expected);
    expect(await tenant.row(OTHER_COMPANY).count()).toBe(0);
  }
  const book = XLSX.read(readFileSync(await (await tenant.download('导出')).path()));
  const exported = XLSX.utils.sheet_to_json(book.Sheets[book.SheetNames[0]]);
  expect(new Set(exported.map((row) => row['企业名称']))).toEqual(new Set([OWN_COMPANY, '合计']));

  await tenant.page.goto(`bill/water?companyId=${companyInfo.id}`);
  await tenant.sees(/^共 \d+ 条$/);
  expect(await tenant.row(OTHER_COMPANY).count()).toBe(0);
  await tenant.page.goto(`SuperAdminStage?companyId=${companyInfo.id}`);
  await tenant.sees('无权访问');
  await expect((await clientOf(tenant, url)).files.download(file.id)).rejects.toMatchObject({
    kind: 'notFound',
  });
});

test('an employee registers on a phone, is approved, and loses access when unbound', async () => {
  const { url } = await serveDemo();
  const employee = await visitor(url, { viewport: { width: 375, height: 740 } });
  await register(employee);

  const { open, press, row, confirm, sees } = await signedIn(url, 'tenant1');
  await open('注册审核');
  await press('通过', row(EMPLOYEE));
  await confirm();
  await sees('审批成功');
  await employee.page.goto('bill/water');
  await employee.sees('共 12 条');

  await open('用户管理');
  await sees('共 8 条');
  await press('解绑', row(EMPLOYEE));
  await confirm();
  await sees('解绑成功');

  await employee.press('刷新');
  await employee.fill('密码', 'Fresh2026', employee.dialog);
  await employee.press('登录', employee.dialog);
  await employee.sees('无权访问');
  expect(await employee.page.getByText(OWN_COMPANY).count()).toBe(0);
});

test('the last super administrator cannot be removed, only replaced', async () => {
  const { url } = await serveDemo();
  const [tenant, deputy] = [await signedIn(url, 'tenant1'), await signedIn(url, DEPUTY)];
  await deputy.open('用户管理');
  for (const name of ['编辑', '修改密码', '解绑', '删除'])
    expect(await deputy.row('唐子墨').getByRole('button', { name }).isDisabled()).toBe(true);
  const { companyUsers } = await clientOf(deputy, url);
  const [{ id }] = (await companyUsers.list({ roleId: 'companySuperAdmin' })).rows;
  await expect(companyUsers.unbind({ userId: id })).rejects.toThrow('请先将该身份转让');

  await tenant.open('用户管理');
  await tenant.press('设为超管', tenant.row(DEPUTY));
  await tenant.confirm();
  await tenant.sees('企业超级管理员', tenant.row(DEPUTY));
  await deputy.page.reload();
  await deputy.press('解绑', deputy.row('唐子墨'));
  await deputy.confirm();
  await deputy.sees('共 6 条');
});

test('an open page follows a change of roles, of name and a move-out at its next call', async () => {
  const { url } = await serveDemo();
  const [member, admin] = [await signedIn(url, MEMBER), await signedIn(url, 'admin')];
  const entries = async () => (await member.menu()).map(({ label }) => label);
  await member.open('我的账号');
  await member.sees('账号信息');
  expect(await entries()).toContain('会议室预约');
  expect(await entries()).not.toContain('用户管理');

  const { companyUsers, companies } = await clientOf(admin, url);
  const { companyInfo, id: userId } = await (await clientOf(member, url)).accounts.currentUser();
  const [{ version }] = (await companyUsers.list({ companyId: companyInfo.id, phone: MEMBER }))
    .rows;
  await companyUsers.editRoles({ userId, version, roleIds: ['companyAdmin'] });
  await admin.open('企业用户');
  await admin.press('改名', admin.row(MEMBER));
  await admin.fill('用户名称', '欧阳改正', admin.dialog);
  await admin.press('确定', admin.dialog);
  await admin.sees('修改成功');
  await member.open('我的会议');
  await member.sees('欧阳改正', member.page.getByRole('banner'));
  await member.open('用户管理');
  await member.sees('新增用户');

  await companies.moveOut({ id: companyInfo.id, date: parkDate(new Date()) });
  await member.open('我的账号');
  await member.sees('迁出园区，只能查看记录和缴清账单');
  expect(await entries()).not.toContain('会议室预约');
  await member.press('退出企业');
  await member.confirm();
  await member.sees('申请加入企业');

  await admin.page.reload();
  await admin.press('解绑', admin.row('唐子墨'));
  await admin.confirm();
  await admin.sees('共 5 条');
});

/** Signs in with 记住我 in a further tab of the same browser. */
async function rememberedTab({ page }, username) {
  const tab = await page.context().newPage();
  await tab.goto('login');
  await tab.getByLabel('账号', { exact: true }).fill(username);
  await tab.getByLabel('密码', { exact: true }).fill('Demo2026');
  await tab.getByText('记住我').click();
  await tab.getByRole('button', { name: '登录', exact: true }).click();
  await tab.waitForURL(/workbench/);
  await tab.close();
}

test("a tab keeps its form when its user signs in elsewhere, and never sends it as another's", async () => {
  const { url } = await serveDemo();
  const first = await visitor(url);
  const { page, press, fill, sees, dialog } = first;
  async function addUser(phone, meanwhile) {
    await press('新增用户');
    await fill('用户名称', '许诺', dialog);
    await fill('手机号', phone, dialog);
    await fill('初始密码', 'Fresh2026', dialog);
    await rememberedTab(first, meanwhile);
    await press('确定', dialog);
  }
  await rememberedTab(first, 'tenant1');
  await page.goto('PersonalAccount');
  await addUser(EMPLOYEE, 'tenant1');
  await sees('共 8 条');

  await addUser('19200000001', 'tenant2');
  await sees('本页已切换到新账号');
  await sees(OTHER_COMPANY, page.getByRole('banner'));
  await sees('共 3 条');
  expect(await page.getByRole('dialog').count()).toBe(0);
  expect(await page.getByText('唐子墨').count()).toBe(0);
});

test('a browser that forbids storage can sign in, work and sign out', async () => {
  const { url } = await serveDemo();
  const tenant = await visitor(url);
  await tenant.page.addInitScript(() => {
    for (const name of ['sessionStorage', 'localStorage'])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
  });
  await tenant.signIn('tenant1');
  await tenant.open('用户管理');
  await tenant.sees('共 7 条');
  await tenant.page.getByRole('banner').getByRole('button', { name: '唐子墨' }).click();
  await tenant.page.getByText('退出登录').click();
  await tenant.page.waitForURL(/login/);
});
