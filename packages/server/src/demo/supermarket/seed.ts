import {
  financeDemandStateLabels,
  groupDigits,
  toFen,
  type FinanceDemandState,
  type FinancePurpose,
} from '@biopark/domain/internal';
import type { Insertable } from 'kysely';
import { productsOnOffer } from '../../areas/financing/products/productQueries.ts';
import { newId } from '../../platform/db/ids.ts';
import { insertAll } from '../../platform/db/queries.ts';
import type { Tables } from '../../platform/db/store.ts';
import { demoApplicants } from '../applicants.ts';
import type { DemoPark } from '../demoPark.ts';
import { logPastSteps, type PastStep } from '../pastSteps.ts';

/** Newest first: the company's place, state, 万元, months, purpose, the fitting product, a remark. */
const PLANS: readonly [
  number,
  FinanceDemandState,
  string,
  number,
  FinancePurpose,
  string,
  string,
][] = [
  [1, 'waiting', '600', 36, '设备购置', '仪器设备购置贷', '计划购置两台液质联用仪。'],
  [3, 'waiting', '200', 12, '日常周转', '', '下游医院回款周期较长，需要短期周转。'],
  [
    0,
    'referred',
    '800',
    24,
    '临床试验',
    '生物医药研发贷',
    '一期临床即将启动，用于入组和样品生产。',
  ],
  [4, 'referred', '3000', 60, '厂房建设', '中试车间建设贷', '新建一条500升中试产线。'],
  [2, 'waiting', '150', 18, '研发投入', '科创人才贷', '用于候选分子的药效与毒理研究。'],
  [0, 'funded', '500', 36, '研发投入', '专利质押贷', '有三项已授权的发明专利可以质押。'],
  [1, 'closed', '1500', 24, '研发投入', '投贷联动贷', '希望在下一轮股权融资前补充资金。'],
  [5, 'funded', '300', 12, '日常周转', '医药订单贷', '已取得两家医院的年度订单。'],
  [0, 'withdrawn', '100', 6, '日常周转', '', '年末备货。'],
];
const NOT_FUNDED = '最近一轮股权融资已超过两年，不符合产品条件。';
const DAY_MS = 86_400_000;

export async function seedFinanceDemands(park: DemoPark): Promise<void> {
  const { db, now, names } = park;
  const clerk = park.users.get('reviewer');
  const applicants = await demoApplicants(park, 6);
  const products = await productsOnOffer(db);
  const [rows, steps]: [Insertable<Tables['financeDemands']>[], PastStep[]] = [[], []];

  for (const [index, plan] of PLANS.entries()) {
    const [place, state, amount, termMonths, purpose, productName, remark] = plan;
    const applicant = applicants[place];
    if (!applicant || !clerk) continue;
    const at = new Date(now.getTime() - (index * index + 0.1) * DAY_MS);
    const id = newId(at);
    const step = (days: number, action: string, note?: string, by = clerk) =>
      steps.push({ subjectId: id, at: new Date(at.getTime() + days * DAY_MS), by, action, note });
    const product = products.find((one) => one.productName === productName);
    const bank = state === 'waiting' ? undefined : product?.bankList[0];

    step(0, '提交融资需求', undefined, applicant.user);
    if (bank) step(1, '推荐给银行', `已推荐给${bank.bankName}的${productName}`);
    if (state === 'withdrawn') step(1, '撤回融资需求', undefined, applicant.user);
    if (state === 'closed') step(9, financeDemandStateLabels.closed, NOT_FUNDED);
    if (state === 'funded')
      step(14, financeDemandStateLabels.funded, `获得融资 ${groupDigits(amount)} 万元`);
    rows.push({
      id,
      companyId: applicant.company.id,
      submitterId: applicant.user.id,
      amountFen: toFen(amount, '万元'),
      termMonths,
      purpose,
      remark,
      contacts: applicant.user.realname,
      tel: applicant.user.phone ?? names.mobile(),
      productId: product?.id ?? null,
      state,
      referredProductId: bank ? product?.id : null,
      bankId: bank?.id ?? null,
      fundedFen: state === 'funded' ? toFen(amount, '万元') : null,
      note: state === 'closed' ? NOT_FUNDED : null,
      createdAt: at.toISOString(),
    });
  }
  await insertAll(db, 'financeDemands', rows);
  await logPastSteps(db, 'financeDemand', steps);
}
