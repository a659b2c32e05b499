import type { StoredFile } from '../../../core/files/calls.ts';
import type { Money } from '../../../core/money/money.ts';

export interface LoanFounder {
  realname: string;
  duty: string;
  education: string;
  schools: { schoolName: string }[];
  laboratoryExperience: string;
  professionalBackground: string;
  awards: string;
  entrepreneurialExperience: string;
}

export type LoanYearlyFigures<Name extends string> = Record<'yearNum' | Name, string>[];

/**
 * All that the six pages hold. Numbers are text, since a draft keeps whatever was typed. Amounts
 * are in 万元. In a request each file is only its id.
 */
export interface LoanForm<File = StoredFile> {
  productIds: string[];
  enterpriseName: string;
  uscc: string;
  actualControllerName: string;
  actualControllerMobile: string;
  intendedFinancingAmountClaims: Money;
  intendedFinancingAmountStockRight: Money;
  auditReportFinancialStatementsFiles: File[];

  corePatentNum: string;
  umposcocpNum: string;
  patents: { patentName: string; patentOwnership: string }[];
  rdasFiles: File[];
  rdpcs: {
    rdpcName: string;
    rdpcIndication: string;
    technologyType: string;
    rdpcProgress: string;
  }[];
  rdpcFiles: File[];

  groupPersons: LoanFounder[];
  foundingTeamLevelFiles: File[];
  /** 1 yes, 2 no. */
  isEmployeeStockOwnership: 1 | 2;
  employeeStockOwnershipFiles: File[];
  employeeNum: string;
  rdemployeeNum: string;
  employeeFiles: File[];

  ceiaotes: { amount: Money; organizationName: string }[];
  debtFinancingAmounts: { debtFinancingAmount: Money; organizationName: string }[];
  financingCapacityFiles: File[];
  ipoPlanFiles: File[];
  bpFiles: File[];

  picaitass: LoanYearlyFigures<'picaitas'>;
  totalAssetsScaleInTheStatements: LoanYearlyFigures<'totalAssetsScaleInTheStatement'>;
  rdInvestmentTotals: LoanYearlyFigures<'rdInvestmentTotal'>;
  revenuetTotals: LoanYearlyFigures<'revenuetTotal'>;
  netProfits: LoanYearlyFigures<'netProfit'>;
  financialStatementAssetsAndLiabilitiess: LoanYearlyFigures<'financialStatementAssetsAndLiabilities'>;
  totalRevenueForecasts: LoanYearlyFigures<'totalRevenueForecast'>;
  totalProfitForecasts: LoanYearlyFigures<'totalProfitForecast'>;

  variousOverdue: string;
  overdueFiles: File[];
  enterpriseTaxGrade: string;
  enterpriseTaxGradeFiles: File[];
}

export type LoanFieldName = keyof LoanForm;

/** One value: a field of its own, or a column of a repeatable group. */
export interface LoanValueField<Name extends string = string> {
  name: Name;
  label: string;
  kind:
    | 'text'
    | 'prose'
    | 'creditCode'
    | 'mobile'
    | 'count'
    | 'amount'
    | 'signedAmount'
    | 'year'
    | 'choice'
    | 'yesNo'
    | 'schools'
    | 'files'
    | 'products';
  required?: boolean;
  hint?: string;
  placeholder?: string;
  /** Of a count. Amounts are always in 万元. */
  unit?: string;
  options?: readonly string[];
  /** It is required, but 无 is a fair answer, given with one click. */
  offersNone?: boolean;
}

export interface LoanGroupField {
  name: LoanFieldName;
  label: string;
  kind: 'group';
  /** Names one row, as in 添加专利. */
  rowLabel: string;
  columns: readonly LoanValueField[];
  /** With 1, the first row cannot be removed. */
  minRows: 0 | 1;
  maxRows: number;
  /** Each row is a year, past or to come. */
  years?: 'actual' | 'forecast';
  /** The group is left out while this count is 0. */
  countedBy?: 'corePatentNum';
}

export type LoanField = LoanValueField<LoanFieldName> | LoanGroupField;

export interface LoanPage {
  title: string;
  hint?: string;
  fields: readonly LoanField[];
}

/** A fault in a form, and where to find it. */
export interface LoanProblem {
  /** Such as `groupPersons.2.duty`. */
  path: string;
  /** From 0. */
  page: number;
  /** The row of a group, such as 成员 3; empty for a field of its own. */
  place: string;
  message: string;
}

/** One value that differs between two revisions. */
export interface LoanChange {
  /** Such as `团队实力 / 成员 2 / 职务`. */
  label: string;
  before: string;
  after: string;
}
