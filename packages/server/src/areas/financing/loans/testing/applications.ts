import { sampleLoanForm } from '@biopark/domain/internal';

export const textFile = (api, name) => api.files.upload(new File([name], name));

/** A whole form for some products, with files that the client has uploaded. */
export async function formFor(api, ...productNames) {
  const products = await api.products.list();
  return sampleLoanForm(2026, {
    ...(await api.loans.prefill({})),
    productIds: productNames.map(
      (name) => products.find(({ productName }) => productName === name).id,
    ),
    auditReportFinancialStatementsFiles: [await textFile(api, '审计报告.txt')],
    bpFiles: [await textFile(api, '商业计划书.txt')],
  });
}
