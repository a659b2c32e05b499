import { parkDate } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { signedIn } from './testing/browser.ts';
import { serveDemo } from './testing/program.ts';

const COMPANY = '昆明滇澜疫苗有限公司';

test('an outside company is visited and followed up, applies from a draft, and comes in with its history', async () => {
  const { url } = await serveDemo();
  const staff = await signedIn(url, 'service');
  await staff.open('园外企业');
  await staff.press('新增企业');
  for (const [label, text] of Object.entries({
    企业名称: COMPANY,
    联系人: '王磊',
    联系电话: '13900000001',
    企业服务专员: '林晓雯',
  }))
    await staff.fill(label, text, staff.dialog);
  await staff.field('企业来源', staff.dialog).selectOption('高校成果转化');
  await staff.press('确定');
  await staff.page.getByRole('link', { name: COMPANY }).click();
  await staff.page.getByRole('main').getByRole('link', { name: '走访记录' }).click();
  await staff.press('记录走访');
  await staff.fill('走访内容', '想了解入驻条件');
  await staff.fill('跟进日期', parkDate(new Date()));
  await staff.press('确定');
  await staff.sees('待跟进', staff.row('入驻条件'));
  await staff.page.goto('workbench');
  await staff.press(/^待跟进走访/);
  await staff.row('待跟进走访').getByRole('link').last().click();
  await staff.press('关闭', staff.dialog);
  await staff.press('跟进', staff.row('入驻条件'));
  await staff.fill('跟进结果', '已发送申请入口');
  await staff.press('确定');
  await staff.row('入驻条件').waitFor({ state: 'detached' });

  const applicant = await signedIn(url, '13900000001');
  await applicant.page.goto('settleDraft');
  await applicant.press('填写入驻申请');
  await applicant.fill('企业名称', COMPANY);
  await applicant.page.getByRole('radio', { name: '否，暂不使用房间' }).check();
  await applicant.press('保存草稿');
  await applicant.sees('草稿已保存');
  await applicant.page.reload();
  await applicant.press('继续填写');
  for (const [label, text] of Object.entries({
    统一社会信用代码: '91350100M000100Y43',
    法定代表人: '王磊',
    成立日期: '2020-01-01',
    注册资本: '500',
    注册地址: '科园路1号',
    联系人职务: '经理',
  }))
    await applicant.fill(label, text);
  await applicant.field('省份').selectOption('广东省');
  await applicant.field('城市').selectOption('东莞市');
  await applicant.press('提交');
  await applicant.sees('申请正在审核');

  await staff.open('入驻审核');
  await staff.press('通过', staff.row(COMPANY));
  await staff.confirm();
  await staff.row(COMPANY).waitFor({ state: 'detached' });
  await staff.page.goto('CompanySource');
  await staff.sees('100%', staff.row('高校成果转化'));
  await staff.row('高校成果转化').getByRole('link').click();
  await staff.sees('已入驻', staff.row(COMPANY));
  await staff.page.getByRole('link', { name: COMPANY }).click();
  await staff.sees('登记园外企业');
  await staff.page.getByRole('link', { name: '业务汇总' }).click();
  await staff.sees('共 1 条');
  expect(await staff.row(COMPANY).textContent()).toContain('入驻申请');
});
