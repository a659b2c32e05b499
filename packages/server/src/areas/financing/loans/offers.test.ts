import { expect, test } from 'vitest';
import { busyPark } from '../../../platform/bookings/testing/busyPark.ts';
import { formFor } from './testing/applications.ts';

const fair = { creditAmount: '300', interestRate: '3.85', term: 36 };

test("an offer outside the product's terms is asked about, and can be corrected", async () => {
  const { park, admin, tenant, file, told } = await busyPark();
  const [bank, rival] = [(await park.as('bank1')).loans, (await park.as('bank2')).loans];
  const loan = await file.loan('生物医药研发贷');
  await admin.loans.firstCheck({ ...loan, checkState: 1002 });
  const offer = (terms) => bank.secondCheck({ ...loan, checkState: 1004, ...fair, ...terms });
  await expect(offer({ term: '1.5' })).rejects.toThrow('整数个月');
  await expect(offer({ interestRate: '38.5' })).rejects.toThrow(
    '年利率 38.5% 不在产品的 3.2–4.35% 之内',
  );
  await expect(offer({ term: 360 })).rejects.toThrow('超过产品最长的 36 个月');
  await expect(offer({ creditAmount: '3' })).rejects.toThrow('授信金额 3 万元不在');
  await offer({ interestRate: '38.5', beyondTerms: true });
  const [{ id: decisionId, offer: slip }] = await bank.decisions(loan.baseId);
  await tenant.loans.accept(decisionId, { offer: slip });

  const amendment = { ...fair, decisionId, reason: '小数点有误' };
  await expect(rival.amendOffer(amendment)).rejects.toMatchObject({ kind: 'notFound' });
  await expect(bank.amendOffer({ ...amendment, term: 360 })).rejects.toThrow('请核对后确认');
  await bank.amendOffer(amendment);
  expect(await bank.decisions(loan.baseId)).toMatchObject([{ offer: fair, acceptedAt: null }]);
  expect(await told('tenant1', loan.baseId)).toContain('更正原因：小数点有误');
  await expect(tenant.loans.accept(decisionId, { offer: slip })).rejects.toThrow('银行已更正');
});

test('a forecast lies in this year or the next few, and a draft remembers its page', async () => {
  const { tenant } = await busyPark();
  const form = await formFor(tenant, '生物医药研发贷');
  const forecastFor = (yearNum) =>
    tenant.loans.add({ ...form, totalRevenueForecasts: [{ yearNum, totalRevenueForecast: '1' }] });
  await expect(forecastFor('2019')).rejects.toThrow('预测年份不能早于2026年');
  await expect(forecastFor('2062')).rejects.toThrow('预测年份不能晚于2031年');

  const draft = await tenant.loans.saveDraft(await tenant.loans.saveDraft({ page: 4 }));
  expect((await tenant.loans.detail(draft)).draft.page).toBe(4);
});
