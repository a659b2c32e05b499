import { expect, test } from 'vitest';
import { signedIn } from './testing/browser.ts';
import { serveDemo } from './testing/program.ts';

const COMPANY = '岷澜医药（成都）有限公司';
const LINKS = 27;

test("each link on a company's page shows that company's records, and 返回 comes back", async () => {
  const { page, open, fill, press, sees } = await signedIn((await serveDemo()).url, 'admin');
  await open('企业名册');
  await fill('名称或信用代码', '岷澜医药');
  await press('查询');
  await page.getByRole('link', { name: COMPANY }).click();

  const main = page.getByRole('main');
  const links = main.locator('a[href*="lastHref=companyManageInformation"]');
  await expect.poll(() => links.count()).toBe(LINKS);
  for (let index = 0; index < LINKS; index++) {
    // Its account is one page of its own, and no list.
    const isAccount = (await links.nth(index).getAttribute('href')).includes('companyAccounts');
    await links.nth(index).click();
    await sees(isAccount ? '待缴与待退的账单' : /^共 \d+ 条$/, main);
    if (isAccount) await sees(COMPANY, main);
    const names = await main.getByRole('cell').getByText(/公司$/).allTextContents();
    expect(
      names.filter((name) => name !== COMPANY),
      page.url(),
    ).toEqual([]);
    await press('返回');
    await sees('统一社会信用代码', main);
  }
});
