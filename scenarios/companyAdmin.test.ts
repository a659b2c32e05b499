import { readFileSync } from 'node:fs';
import { createApiClient } from '@biopark/api-client';
import * as XLSX from '@e965/xlsx';
import { expect, test } from 'vitest';
import { signedIn, visitor } from './testing/browser.ts';
import { serveDemo } from './testing/program.ts';

const OWN_COMPANY = '成都犇鑫生物科技有限公司';
const OTHER_COMPANY = '岷澜医药';
const EMPLOYEE = '19200000000';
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
