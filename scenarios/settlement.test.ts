import { expect, test } from 'vitest';
import { signedIn, visitor } from './testing/browser.ts';
import { scratchDirectory, serve, serveDemo } from './testing/program.ts';

const APPLICANT = '13900000001';
const COMPANY = '东莞松山湖生物科技有限公司';
const REASON = '注册地址与营业执照不一致';

const choose = ({ field, dialog }, label, option) =>
  field(label, dialog).selectOption(typeof option === 'string' ? { label: option } : option);

async function fillAll({ fill, dialog }, fields) {
  for (const [label, text] of Object.entries(fields)) await fill(label, text, dialog);
}

async function uploadPicture({ page, dialog }, name, slot = 0) {
  const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 64, height: 64 } });
  const input = dialog.locator('input[type=file][aria-label]').nth(slot);
  await input.setInputFiles({ name, mimeType: 'image/png', buffer });
  await dialog.getByRole('button', { name: `移除 ${name}` }).waitFor();
}

async function apply(applicant) {
  const { dialog, open, press, sees } = applicant;
  await open('申请入驻');
  await press('填写入驻申请');
  await fillAll(applicant, {
    企业名称: COMPANY,
    统一社会信用代码: '91350100M000100Y44',
    法定代表人: '罗若琳',
    成立日期: '2021-06-18',
    注册资本: '1200.5',
    注册地址: '科技二路1号',
    联系人职务: '总经理',
  });
  await choose(applicant, '省份', '广东省');
  await choose(applicant, '城市', '东莞市');
  await choose(applicant, '楼栋', { index: 1 });
  await dialog.getByRole('checkbox', { name: /\d$/ }).last().check();
  await uploadPicture(applicant, '标志.png');
  await press('提交');
  await sees('校验不通过', dialog);
  await fillAll(applicant, { 统一社会信用代码: '91350100m000100y43' });
  await press('提交');
  await sees('申请正在审核');
}

async function resubmit({ page, dialog, fill, press, sees }) {
  await page.reload();
  await sees(`驳回原因：${REASON}`);
  await press('修改并重新提交');
  await fill('注册地址', '科技二路10号', dialog);
  await press('提交');
  await sees('已重新提交');
}

async function changeForcedPassword({ dialog, fill, press }) {
  await fill('新密码', 'Fresh2026');
  await fill('确认密码', 'Fresh2026');
  await press('发送验证码');
  await fill('短信验证码', /\d{6}/.exec(await dialog.getByText('演示短信').textContent())[0]);
  await press('重置密码');
  await dialog.waitFor({ state: 'detached' });
}

test('apply, be rejected, resubmit, be approved, take over the company, and be billable', async () => {
  const { url } = await serveDemo();
  const applicant = await signedIn(url, APPLICANT);
  await apply(applicant);

  const reviewer = await signedIn(url, 'service');
  await reviewer.open('入驻审核');
  await reviewer.press('驳回', reviewer.row(COMPANY));
  await reviewer.fill('驳回原因', REASON);
  await reviewer.press('确定');
  await reviewer.sees('驳回成功');
  await resubmit(applicant);

  await reviewer.page.reload();
  await reviewer.press('详情', reviewer.row(COMPANY));
  for (const text of ['广东省 / 东莞市', '科技二路10号', REASON])
    await reviewer.sees(text, reviewer.dialog);
  await reviewer.dialog.getByRole('button', { name: '预览 标志.png' }).locator('img').waitFor();
  await reviewer.press('通过', reviewer.dialog);
  await reviewer.confirm();
  await reviewer.sees('审批成功');
  await reviewer.page.goto('SettledStage?auditState=-1');
  await reviewer.sees(REASON, reviewer.row(COMPANY));
  await reviewer.page.goto(`AreaManage?companyName=${COMPANY}`);
  await reviewer.sees('使用中', reviewer.row(COMPANY));

  await changeForcedPassword(await signedIn(url, APPLICANT));
  await (await (await visitor(url)).signIn(APPLICANT, 'Fresh2026')).sees(COMPANY);

  const clerk = await signedIn(url, 'finance');
  await clerk.page.goto('bill/water');
  await clerk.press('新增');
  await clerk.dialog.getByRole('combobox', { name: '企业名称' }).fill('松山湖');
  await clerk.page.getByRole('option', { name: COMPANY }).click();
  expect(await clerk.dialog.getByRole('combobox', { name: '企业名称' }).inputValue()).toBe(COMPANY);
});

test('a provider applies with its papers, and approval lists it', async () => {
  const { url } = await serveDemo();
  const applicant = await signedIn(url, APPLICANT);
  const { page, dialog, open, press, sees } = applicant;
  await open('申请成为服务商');
  await press('填写服务商申请');
  await fillAll(applicant, { 企业名称: COMPANY, 所属行业: '计量' });
  await dialog.getByRole('checkbox', { name: '计量校准' }).check();
  await press('加粗');
  await dialog.getByRole('textbox', { name: '服务介绍' }).pressSequentially('CNAS');
  for (const [slot, name] of ['申请表', '执照（副本）', '资质', '信用'].entries())
    await uploadPicture(applicant, `${name}.png`, slot);
  await press('提交');
  await sees('申请正在审核');

  const reviewer = await signedIn(url, 'service');
  await reviewer.open('服务商审核');
  await reviewer.press('详情', reviewer.row(COMPANY));
  expect((await reviewer.download('下载营业执照')).suggestedFilename()).toBe('执照（副本）.png');
  await reviewer.press('通过', reviewer.dialog);
  await reviewer.confirm();
  await reviewer.sees('审批成功');

  await page.goto('suppliers?type=testing');
  await press('详情', applicant.row(COMPANY));
  expect(await dialog.locator('p strong').textContent()).toBe('CNAS');
});

test('an empty park gets its first rooms and its first company', async () => {
  const { url, output } = await serve(scratchDirectory(), { flags: [] });
  const password = /一次性密码：(\w+)/.exec(output)[1];
  const admin = await (await visitor(url)).signIn('admin', password);
  const { page, dialog, row, open, press, sees } = admin;
  await fillAll(admin, { 当前密码: password, 新密码: 'Fresh2026', 确认密码: 'Fresh2026' });
  await press('重置密码');

  await open('楼栋与房间');
  await press('新增房间');
  await sees('在“园区选项”中添加', dialog);
  await press('取消', dialog);
  await admin.confirm();
  await open('园区选项');
  await press('新增区域');
  await fillAll(admin, { 名称: '东区' });
  await press('确定');
  await row('东区').waitFor();

  await open('楼栋与房间');
  await press('新增房间');
  await choose(admin, '区域', '东区');
  await fillAll(admin, { 楼栋: 'A1栋', 楼层: '1', 房号: 'A1-0101、A1-0102' });
  await press('确定');
  await sees('共 2 条');

  await open('企业名册');
  await press('新增企业');
  await fillAll(admin, { 企业名称: COMPANY, 联系人: '唐子墨', 联系电话: '13800000011' });
  await choose(admin, '楼栋', { index: 1 });
  await dialog.getByRole('checkbox', { name: 'A1-0102' }).check();
  await press('确定');
  await row('A1-0102').getByRole('link', { name: COMPANY }).click();

  await page.getByRole('navigation', { name: '该企业的业务记录' }).getByText('水费').click();
  await page.waitForURL(/bill\/water\?companyId=.+lastHref=companyManageInformation/);
  await press('返回');
  await sees('分配房间');
});
