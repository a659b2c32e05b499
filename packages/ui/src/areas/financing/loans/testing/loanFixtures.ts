import { sampleLoanForm, type LoanDecision, type LoanDetail } from '@biopark/domain/internal';
import { LONG_COMPANY, storedFiles } from '../../../../testing/fixtures.ts';

const banks = [
  { id: 'a', bankName: '澄江银行科技支行' },
  { id: 'b', bankName: '海岳银行园区支行' },
];

export const products = [
  { id: 'research', productName: '生物医药研发贷', bankList: banks },
  { id: 'talent', productName: '科创人才贷', bankList: banks.slice(0, 1) },
];

export const wholeForm = sampleLoanForm(2026, {
  productIds: ['research'],
  auditReportFinancialStatementsFiles: storedFiles,
  bpFiles: storedFiles.slice(1),
});

export const upload = async ({ name, size }: File) => ({ id: name, name, size });

const at = '2026-03-16T02:00:00.000Z';

const undecided: LoanDecision = {
  id: 'first',
  productId: 'research',
  productName: '生物医药研发贷',
  bankId: 'a',
  bankName: '澄江银行科技支行',
  bankCheckState: 1002,
  offer: null,
  checkRemark: null,
  bankAddDataRemark: [],
  revision: null,
  decidedAt: null,
  acceptedAt: null,
  actions: [],
};

export const offered: LoanDecision = {
  ...undecided,
  bankCheckState: 1004,
  offer: {
    creditInstitutions: undecided.bankName,
    creditAmount: '300',
    interestRate: '3.45',
    term: 18,
  },
  revision: 1,
};

export const asking: LoanDecision = {
  ...undecided,
  id: 'second',
  bankId: 'b',
  bankName: '海岳银行园区支行',
  bankCheckState: 1008,
  bankAddDataRemark: ['请提供近六个月的账户流水', '请补充临床进度'],
  revision: 1,
};

export const awaitingBank: LoanDecision = { ...undecided, actions: ['decide'] };

export const loanOf = (
  id: string,
  own: Partial<LoanDetail>,
  bankList: LoanDecision[] = [],
): LoanDetail => ({
  ...wholeForm,
  id,
  baseId: id,
  orderNumber: `DK20260316000${id}`,
  companyName: own.enterpriseName ?? wholeForm.enterpriseName,
  checkState: 1001,
  bankState: null,
  productList: [{ id: 'research', productName: '生物医药研发贷', bankList }],
  creditInstitutions: bankList.flatMap(({ offer }) => offer ?? []),
  secondCreditInstitution: null,
  ifBackAddDataOperation: false,
  createBy: 'user',
  createByName: '唐子墨',
  createTime: at,
  updateTime: at,
  waitingSince: null,
  revision: 1,
  actions: [],
  checkRemark: null,
  firstAddDataRemark: [],
  bankAddDataRemark: bankList.flatMap(({ bankAddDataRemark }) => bankAddDataRemark),
  changes: null,
  draft: null,
  copiedFrom: null,
  papers: [],
  timeline: [{ at, actor: '唐子墨', action: '提交申请', note: null }],
  ...own,
});

export const reviewedLoans = [
  loanOf('1', { actions: ['firstCheck'], waitingSince: at }),
  loanOf('2', { checkState: 1008 }, [offered, asking]),
  loanOf('3', {
    checkState: 1003,
    enterpriseName: LONG_COMPANY,
    intendedFinancingAmountClaims: '9999999',
  }),
];
