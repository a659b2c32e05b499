import { createApiClient } from '@biopark/api-client';
import { clientOf } from './browser.ts';
import { companies, numbersOf, PAYEE, sheetFile, sheets } from './newPark.ts';
import { clockAt, scratchDirectory, serve } from './program.ts';

export const PASSWORD = 'Fresh2026';
export const CLERK = '13700000001';

export const areaOf = ({ rooms }) => rooms.reduce((sum, { area }) => sum + area, 0);

const asFile = ({ name, buffer }) => new File([buffer], name);

/** Quarterly at 60 a square metre, and billed here from the second quarter. */
const leases = sheetFile('合同.xlsx', [
  [
    '合同编号',
    '企业名称',
    '合同期限',
    '楼栋',
    '房间号',
    '面积',
    '租金单价',
    '年递增',
    '付款周期',
    '出账起始日',
  ],
  ...companies.map((company, index) => [
    `YQ-${1001 + index}`,
    company.name,
    '2026-01-01 至 2027-12-31',
    company.rooms[0].building,
    numbersOf(company.rooms),
    areaOf(company),
    60,
    5,
    '季付',
    '2026-04-01',
  ]),
]);

/** Sets a password by invitation, for the users whose phones are given. */
async function activate(url, users, phones) {
  const { activation } = createApiClient({ baseUrl: new URL('/bio-loans/', url).href });
  const { links } = await users.inviteByLink({ appUrl: url });
  for (const { link } of links.filter(({ phone }) => phones.includes(phone)))
    await activation.accept({ token: /[\w-]+$/.exec(link)[0], password: PASSWORD });
}

/** A real park of 120 companies with their leases and prices, at `time`. Its clerk and `tenants` can sign in. */
export async function livePark(time, tenants) {
  const { url, output } = await serve(scratchDirectory(), { flags: [], env: clockAt(time) });
  const oldPassword = /一次性密码：(\w+)/.exec(output)[1];
  const first = await clientOf(url, 'admin', oldPassword);
  await first.accounts.changePassword({ oldPassword, password: PASSWORD });
  const admin = await clientOf(url, 'admin', PASSWORD);

  await admin.roomSheets.import(asFile(sheets.rooms));
  await admin.companySheets.import(asFile(sheets.companies));
  await admin.userSheets.import(asFile(sheets.users));
  await admin.staff.add({ realname: '何静', phone: CLERK, roleIds: ['finance'] });
  await activate(url, admin.staff, [CLERK]);
  await activate(
    url,
    admin.companyUsers,
    tenants.map(({ phone }) => phone),
  );

  await admin.payeeAccounts.add(PAYEE);
  await admin.contracts.import(asFile(leases));
  for (const { id } of (await admin.contracts.list({ pageSize: 200 })).rows)
    await admin.contracts.decide(id, { state: 1 });
  const prices = { water: '4.5', wattage: '0.83', propertyManage: '8.5' };
  for (const [family, unitPrice] of Object.entries(prices))
    await admin.prices.add({ family, unitPrice, startDate: '2026-03-01' });
  return url;
}
