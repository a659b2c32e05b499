import type { LoanField, LoanFieldName, LoanGroupField, LoanPage, LoanValueField } from './form.ts';

type Extras = Partial<Omit<LoanValueField, 'name'>>;

const optional = <Name extends string>(
  name: Name,
  label: string,
  kind: LoanValueField['kind'] = 'text',
  extras: Extras = {},
): LoanValueField<Name> => ({ name, label, kind, ...extras });

const required: typeof optional = (name, label, kind, extras) =>
  optional(name, label, kind, { required: true, ...extras });

/** A series is named by the plural of its figure. */
const yearly = (
  name: LoanFieldName,
  label: string,
  years: 'actual' | 'forecast',
  kind: 'amount' | 'signedAmount' = 'amount',
): LoanGroupField => ({
  name,
  label,
  kind: 'group',
  rowLabel: '年度',
  years,
  minRows: 1,
  maxRows: years === 'actual' ? 3 : 2,
  columns: [required('yearNum', '年份', 'year'), required(name.slice(0, -1), label, kind)],
});

/** The one definition of the application. The wizard, the detail and the checks all follow it. */
export const loanPages: readonly LoanPage[] = [
  {
    title: '基本信息',
    fields: [
      required('productIds', '申请产品', 'products', { hint: '可多选，各家银行独立审批' }),
      required('enterpriseName', '申请企业名称'),
      required('uscc', '统一社会信用代码', 'creditCode'),
      required('actualControllerName', '实际控制人姓名'),
      required('actualControllerMobile', '实际控制人电话', 'mobile'),
      required('intendedFinancingAmountClaims', '意向债权融资金额', 'amount', {
        hint: '没有则填 0',
      }),
      required('intendedFinancingAmountStockRight', '意向股权融资金额', 'amount', {
        hint: '没有则填 0',
      }),
      required('auditReportFinancialStatementsFiles', '审计报告或财务报表', 'files', {
        hint: '请提供近三期，至少一份',
      }),
    ],
  },
  {
    title: '研发实力',
    fields: [
      required('corePatentNum', '核心专利数量', 'count', { unit: '项', hint: '没有则填 0' }),
      optional('umposcocpNum', '其他专利及软著数量', 'count', { unit: '项' }),
      {
        name: 'patents',
        label: '核心专利',
        kind: 'group',
        rowLabel: '专利',
        minRows: 1,
        maxRows: 100,
        countedBy: 'corePatentNum',
        columns: [
          required('patentName', '专利名称'),
          required('patentOwnership', '专利权属', 'text', { placeholder: '如：自有、独占许可' }),
        ],
      },
      optional('rdasFiles', '专利证明材料', 'files'),
      {
        name: 'rdpcs',
        label: '研发进展',
        kind: 'group',
        rowLabel: '研发项目',
        minRows: 1,
        maxRows: 30,
        columns: [
          required('rdpcName', '研发名称'),
          required('rdpcIndication', '适应症'),
          required('technologyType', '技术类型', 'text', { placeholder: '如：单克隆抗体' }),
          required('rdpcProgress', '进展', 'text', { placeholder: '如：临床II期' }),
        ],
      },
      optional('rdpcFiles', '研发进展证明材料', 'files'),
    ],
  },
  {
    title: '团队实力',
    fields: [
      {
        name: 'groupPersons',
        label: '创始团队',
        kind: 'group',
        rowLabel: '成员',
        minRows: 1,
        maxRows: 30,
        columns: [
          required('realname', '姓名'),
          required('duty', '职务'),
          required('education', '学历', 'choice', {
            options: ['博士及以上', '硕士', '本科', '大专', '高中'],
          }),
          required('schools', '毕业院校', 'schools', { placeholder: '多所院校用逗号分隔' }),
          required('laboratoryExperience', '实验室经历', 'prose'),
          required('professionalBackground', '专业背景', 'prose'),
          required('awards', '获奖情况', 'prose', { offersNone: true }),
          required('entrepreneurialExperience', '创业经历', 'prose', { offersNone: true }),
        ],
      },
      optional('foundingTeamLevelFiles', '团队证明材料', 'files'),
      required('isEmployeeStockOwnership', '是否设有员工持股平台', 'yesNo'),
      optional('employeeStockOwnershipFiles', '持股平台证明材料', 'files'),
      optional('employeeNum', '员工人数', 'count', { unit: '人' }),
      optional('rdemployeeNum', '研发人员人数', 'count', { unit: '人' }),
      optional('employeeFiles', '人员证明材料', 'files'),
    ],
  },
  {
    title: '融资能力',
    fields: [
      {
        name: 'ceiaotes',
        label: '已获股权融资',
        kind: 'group',
        rowLabel: '股权融资',
        minRows: 0,
        maxRows: 30,
        columns: [
          required('amount', '股权融资金额', 'amount'),
          required('organizationName', '机构名称'),
        ],
      },
      {
        name: 'debtFinancingAmounts',
        label: '已获债权融资（含银行）',
        kind: 'group',
        rowLabel: '债权融资',
        minRows: 0,
        maxRows: 30,
        columns: [
          required('debtFinancingAmount', '债权融资金额', 'amount'),
          required('organizationName', '机构名称'),
        ],
      },
      optional('financingCapacityFiles', '融资证明材料', 'files'),
      optional('ipoPlanFiles', 'IPO计划', 'files'),
      required('bpFiles', '商业计划书（BP）', 'files'),
    ],
  },
  {
    title: '经营实力',
    hint: '请填写近三年的数据和未来两年的预测，每项至少一年。没有则填 0，亏损填负数。',
    fields: [
      yearly('picaitass', '固定资产投资额', 'actual'),
      yearly('totalAssetsScaleInTheStatements', '报表总资产', 'actual'),
      yearly('rdInvestmentTotals', '研发投入总额', 'actual'),
      yearly('revenuetTotals', '营业收入总额', 'actual'),
      yearly('netProfits', '净利润', 'actual', 'signedAmount'),
      yearly('financialStatementAssetsAndLiabilitiess', '报表负债总额', 'actual'),
      yearly('totalRevenueForecasts', '预测营业收入', 'forecast'),
      yearly('totalProfitForecasts', '预测利润总额', 'forecast', 'signedAmount'),
    ],
  },
  {
    title: '信用记录及银行合作评价',
    fields: [
      optional('variousOverdue', '近24个月各类逾期次数', 'count', { unit: '次' }),
      optional('overdueFiles', '征信证明材料', 'files'),
      optional('enterpriseTaxGrade', '企业纳税等级', 'choice', {
        options: ['A', 'B', 'M', 'C', 'D', '未评级'],
      }),
      optional('enterpriseTaxGradeFiles', '纳税等级证明材料', 'files'),
    ],
  },
];

export const loanFields: readonly LoanField[] = loanPages.flatMap(({ fields }) => fields);

/** Who applies, and for what, cannot change once the banks have the application. */
export const LOAN_FIXED_FIELDS: readonly LoanFieldName[] = ['productIds', 'enterpriseName', 'uscc'];

export const MAX_LOAN_PROSE_LENGTH = 500;
