import { parkDate, sampleLoanForm } from '@biopark/domain/internal';

export const textFile = (api, name) => api.files.upload(new File([name], name));

/** A whole form for some products, with files that the client has uploaded. */
export async function formAt(now, api, ...productNames) {
  const products = await api.products.list();
  return sampleLoanForm(Number(parkDate(now).slice(0, 4)), {
    ...(await api.loans.prefill({})),
    productIds: productNames.map(
      (name) => products.find(({ productName }) => productName === name).id,
    ),
    auditReportFinancialStatementsFiles: [await textFile(api, '审计报告.txt')],
    bpFiles: [await textFile(api, '商业计划书.txt')],
  });
}

/** On the test park's clock. */
export const formFor = (...parts) => formAt(new Date('2026-03-18'), ...parts);
