import { sampleLoanForm } from '@biopark/domain/internal';
import { banksOffering, yearOf } from '../../areas/financing/loans/forms.ts';
import { productsOnOffer } from '../../areas/financing/products/productQueries.ts';
import { insertAll } from '../../platform/db/queries.ts';
import { storedFiles } from '../../platform/files/attachments.ts';
import { demoApplicants } from '../applicants.ts';
import type { DemoPark } from '../demoPark.ts';
import { storeDocument } from '../documents.ts';
import { logPastSteps } from '../pastSteps.ts';
import { RECENT_CASES, type DemoCase } from './demoCases.ts';
import { playCase, type Applicant, type Product, type Rows } from './playCase.ts';

const MAX_COMPANIES = 12;

async function applicantsWithForms(park: DemoPark): Promise<Applicant[]> {
  const applicants: Applicant[] = [];
  for (const { company, user } of await demoApplicants(park, MAX_COMPANIES)) {
    const document = async (title: string) => {
      const text = `${company.name}\n${title}\n演示数据，内容为虚构。\n`;
      return storedFiles(park.db, [
        await storeDocument(park, `${title}.txt`, text, 'loan', company.id),
      ]);
    };
    const form = sampleLoanForm(yearOf(park.now), {
      enterpriseName: company.name,
      uscc: company.creditCode,
      actualControllerName: user.realname,
      actualControllerMobile: `139${park.random.digits(8)}`,
      auditReportFinancialStatementsFiles: await document('近三期审计报告'),
      bpFiles: await document('商业计划书'),
    });
    applicants.push({ company, user, form });
  }
  return applicants;
}

async function productsWithBanks({ db }: DemoPark): Promise<Product[]> {
  const products = await productsOnOffer(db);
  if (products.length === 0) return [];
  const banks = await banksOffering(
    db,
    products.map(({ id }) => id),
  );
  return products.map((product) => ({
    ...product,
    banks: banks.filter(({ productId }) => productId === product.id),
  }));
}

/** Finished applications, a few in each earlier month. */
function pastCases({ months, random }: DemoPark, products: Product[]): DemoCase[] {
  return Array.from({ length: (months - 1) * 3 }, (_, place): DemoCase => {
    const product = random.pick(products);
    const decided = product.banks.map(
      (_bank, bank) => [random.chance(0.65) ? 'offer' : 'refuse', bank] as const,
    );
    return {
      company: random.between(3, MAX_COMPANIES - 1),
      daysAgo: 26 + place * 9 + random.between(0, 18),
      products: [product.productName],
      steps: random.chance(0.15) ? ['submit', 'reject'] : ['submit', 'pass', ...decided],
    };
  });
}

export async function seedLoans(park: DemoPark): Promise<void> {
  const { db, users } = park;
  const products = await productsWithBanks(park);
  const firstReviewer = users.get('reviewer');
  if (products.length === 0 || !firstReviewer) return;
  const applicants = await applicantsWithForms(park);
  const bankReviewers = await db
    .selectFrom('bankUsers')
    .innerJoin('users', 'users.id', 'bankUsers.userId')
    .select(['bankId', 'users.id', 'realname'])
    .execute();
  const reviewerOf = (bankId?: string) =>
    bankReviewers.find((reviewer) => reviewer.bankId === bankId) ?? firstReviewer;

  const rows: Rows = {
    loans: [],
    loanForms: [],
    loanChoices: [],
    loanDecisions: [],
    loanPapers: [],
    steps: [],
    bankSteps: [],
  };
  for (const demo of [...RECENT_CASES, ...pastCases(park, products)]) {
    // In a small park the last company stands in, so that the tenants' lists stay the same.
    const applicant = applicants[demo.company] ?? applicants.at(-1);
    const chosen = products.filter(({ productName }) => demo.products.includes(productName));
    if (applicant) playCase(park, rows, demo, applicant, chosen, reviewerOf);
  }
  await insertAll(db, 'loans', rows.loans);
  await insertAll(db, 'loanForms', rows.loanForms);
  await insertAll(db, 'loanChoices', rows.loanChoices);
  await insertAll(db, 'loanDecisions', rows.loanDecisions);
  await insertAll(db, 'loanPapers', rows.loanPapers);
  await logPastSteps(db, 'loan', rows.steps);
  await logPastSteps(db, 'loanDecision', rows.bankSteps);
}
