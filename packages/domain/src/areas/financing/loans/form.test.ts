import { expect, test } from 'vitest';
import { loanChanges } from './changes.ts';
import { checkLoanForm } from './formSchemas.ts';
import { sampleLoanForm } from './sample.ts';
import { loanFormOf, loanTermInYears } from './values.ts';

const file = (id, name = '报告.pdf') => ({ id, name, size: 1 });
const whole = sampleLoanForm(2026, {
  productIds: ['p'],
  auditReportFinancialStatementsFiles: [file('a')],
  bpFiles: [file('b')],
});
const check = (changes) => checkLoanForm({ ...whole, ...changes }, 2026);
const year = (yearNum, netProfit = '1') => ({ yearNum, netProfit });

test('a whole form passes unchanged, and a blank one has faults on the first five pages', () => {
  expect(check({})).toEqual({ form: whole, problems: [] });
  const { problems } = checkLoanForm(loanFormOf({}, 2026), 2026);
  expect(
    [0, 1, 2, 3, 4, 5].map((page) => problems.filter((one) => one.page === page).length),
  ).toEqual([8, 7, 8, 1, 8, 0]);
});

test.each([
  [{ netProfits: [year('2025', '－350。50')] }, { netProfits: [year('2025', '-350.5')] }],
  [{ actualControllerMobile: '+86 192 0000 0000' }, { actualControllerMobile: '19200000000' }],
  [{ uscc: whole.uscc.toLowerCase() }, { uscc: whole.uscc }],
  [{ corePatentNum: '0', patents: [{ patentName: '', patentOwnership: '' }] }, { patents: [] }],
  [{ ceiaotes: [], variousOverdue: '', enterpriseTaxGrade: '' }, { variousOverdue: '' }],
  [
    { intendedFinancingAmountClaims: '0', intendedFinancingAmountStockRight: '12.5' },
    { intendedFinancingAmountStockRight: '12.5' },
  ],
])('accepts %j', (typed, tidied) => {
  expect(check(typed)).toMatchObject({ form: tidied, problems: [] });
});

test.each([
  [{ intendedFinancingAmountClaims: '0.0' }, 'intendedFinancingAmountClaims', '不能都为0'],
  [{ intendedFinancingAmountClaims: '-1' }, 'intendedFinancingAmountClaims', '不能为负数'],
  [{ intendedFinancingAmountClaims: '3百' }, 'intendedFinancingAmountClaims', '不是数字'],
  [{ intendedFinancingAmountClaims: '50000000' }, 'intendedFinancingAmountClaims', '单位是万元'],
  [{ uscc: '91510100MA6C00001A' }, 'uscc', '校验不通过'],
  [{ patents: [] }, 'patents', '请至少填写一项核心专利'],
  [{ rdemployeeNum: '47' }, 'rdemployeeNum', '不能多于员工人数'],
  [
    { ceiaotes: [{ amount: '0', organizationName: '　' }] },
    'ceiaotes.0.organizationName',
    '请输入机构名称',
  ],
  [
    { groupPersons: [{ ...whole.groupPersons[0], schools: [] }] },
    'groupPersons.0.schools',
    '请输入毕业院校',
  ],
  [{ netProfits: [year('2025'), year('2025')] }, 'netProfits.1.yearNum', '年份不能重复'],
  [{ netProfits: [year('2027')] }, 'netProfits.0.yearNum', '不能晚于今年'],
  [{ enterpriseTaxGrade: 'E' }, 'enterpriseTaxGrade', '只能是'],
])('refuses %j', (typed, path, words) => {
  expect(check(typed).problems).toMatchObject([{ path, message: expect.stringContaining(words) }]);
});

test('the changes name only what changed, even when a row in the middle goes', () => {
  const founder = (realname, duty = '总监') => ({ ...whole.groupPersons[0], realname, duty });
  const before = {
    ...whole,
    groupPersons: [founder('甲'), founder('乙'), founder('丙'), founder('丁')],
  };
  const after = {
    ...before,
    groupPersons: [founder('甲'), founder('丙'), founder('丁', '董事长')],
    bpFiles: [file('corrected')],
    netProfits: whole.netProfits.with(0, year('2025', '-1350.5')),
  };
  expect(loanChanges(before, before, String)).toEqual([]);
  expect(loanChanges(before, after, String)).toEqual([
    { label: '团队实力 / 创始团队 / 丁 / 职务', before: '总监', after: '董事长' },
    { label: '团队实力 / 创始团队（删除）', before: expect.stringMatching(/^乙，/), after: '' },
    { label: '融资能力 / 商业计划书（BP）', before: '报告.pdf', after: '报告.pdf' },
    { label: '经营实力 / 净利润 / 2025', before: '-350.5 万元', after: '-1,350.5 万元' },
  ]);
});

test('a term in months is shown in years', () => {
  expect([12, 18, 7].map(loanTermInYears)).toEqual(['1', '1.5', '0.58']);
});
