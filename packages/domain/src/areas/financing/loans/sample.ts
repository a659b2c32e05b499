import type { LoanForm } from './form.ts';
import { loanFormOf } from './values.ts';

/** An invented company's form for demos and stories. It lacks only products and files. */
export function sampleLoanForm(thisYear: number, own: Partial<LoanForm> = {}): LoanForm {
  const series = <Name extends string>(name: Name, first: number, step: number, of: string[]) =>
    of.map(
      (amount, place) =>
        ({ yearNum: String(first + place * step), [name]: amount }) as Record<
          Name | 'yearNum',
          string
        >,
    );
  const actual = <Name extends string>(name: Name, ...amounts: string[]) =>
    series(name, thisYear - 1, -1, amounts);

  return loanFormOf(
    {
      enterpriseName: '成都犇鑫生物科技有限公司',
      uscc: '91510100MA6C00001Q',
      actualControllerName: '唐子墨',
      actualControllerMobile: '13800000011',
      intendedFinancingAmountClaims: '500',
      intendedFinancingAmountStockRight: '0',
      corePatentNum: '2',
      umposcocpNum: '5',
      patents: [
        { patentName: '一种双特异性抗体及其制备方法', patentOwnership: '自有' },
        { patentName: '一种高表达细胞株的筛选方法', patentOwnership: '独占许可' },
      ],
      rdpcs: [
        {
          rdpcName: 'CD-101注射液',
          rdpcIndication: '晚期胃癌',
          technologyType: '双特异性抗体',
          rdpcProgress: '临床I期',
        },
      ],
      groupPersons: [
        {
          realname: own.actualControllerName ?? '唐子墨',
          duty: '创始人、总经理',
          education: '博士及以上',
          schools: [{ schoolName: '四川大学' }, { schoolName: '复旦大学' }],
          laboratoryExperience: '抗体工程实验室博士后，四年',
          professionalBackground: '肿瘤免疫与抗体药物研发十二年',
          awards: '无',
          entrepreneurialExperience: '曾联合创办一家体外诊断企业',
        },
      ],
      employeeNum: '46',
      rdemployeeNum: '31',
      ceiaotes: [{ amount: '3000', organizationName: '锦澜生物产业基金' }],
      picaitass: actual('picaitas', '420', '860', '310'),
      totalAssetsScaleInTheStatements: actual(
        'totalAssetsScaleInTheStatement',
        '5280',
        '4650',
        '2100',
      ),
      rdInvestmentTotals: actual('rdInvestmentTotal', '1260', '980', '540'),
      revenuetTotals: actual('revenuetTotal', '1180', '420', '0'),
      netProfits: actual('netProfit', '-350.5', '-712', '-605.8'),
      financialStatementAssetsAndLiabilitiess: actual(
        'financialStatementAssetsAndLiabilities',
        '960',
        '720',
        '180',
      ),
      totalRevenueForecasts: series('totalRevenueForecast', thisYear, 1, ['2400', '4800']),
      totalProfitForecasts: series('totalProfitForecast', thisYear, 1, ['-120', '380']),
      variousOverdue: '0',
      enterpriseTaxGrade: 'A',
      ...own,
    },
    thisYear,
  );
}
