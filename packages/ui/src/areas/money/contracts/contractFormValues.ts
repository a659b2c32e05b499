import {
  addDays,
  addMonths,
  MAX_CONTRACT_NO_LENGTH,
  rentOfTerms,
  type Contract,
  type ContractDetail,
} from '@biopark/domain/internal';

export const valuesOf = (contract: Contract | undefined) => ({
  company: contract ? { value: contract.companyId, label: contract.tenantName } : null,
  contractNo: contract?.contractNo ?? '',
  signDate: contract?.signDate ?? '',
  startDate: contract?.startDate ?? '',
  endDate: contract?.endDate ?? '',
  pricing: contract?.unitPrice ? 'terms' : 'total',
  contractAmount: contract?.contractAmount ?? '',
  unitPrice: contract?.unitPrice ?? '',
  freeMonths: `${contract?.freeMonths ?? ''}`,
  yearlyRise: contract?.yearlyRise ?? '',
  deposit: contract?.deposit ?? '',
  cycle: `${contract?.cycleMonths ?? 3}`,
  billFrom: contract?.billFrom ?? '',
  portfolioName: contract?.portfolioName ?? '',
  buildingName: contract?.buildingName ?? '',
  roomNumber: contract?.roomNumber ?? '',
  roomIds: contract?.rooms?.map(({ id }) => id) ?? [],
  files: contract?.files ?? [],
  areaSize: contract?.areaSize ?? '',
  accountNo: contract?.accountNo ?? '',
});

const MEAN_MONTH_MS = 30.44 * 86_400_000;

/** HT-1 is renewed as HT-1-X1, and that as HT-1-X2. */
function nextNumber(contractNo: string): string {
  const [, stem = contractNo, count = '0'] = /^(.+)-X(\d+)$/.exec(contractNo) ?? [];
  const next = `${stem}-X${Number(count) + 1}`;
  return next.length > MAX_CONTRACT_NO_LENGTH ? '' : next;
}

/** The same premises for as long again, at the price that the lease has reached, without free months. */
export function renewalValuesOf(lease: ContractDetail): ReturnType<typeof valuesOf> {
  const startDate = addDays(lease.endDate, 1);
  const months = Math.round((Date.parse(startDate) - Date.parse(lease.startDate)) / MEAN_MONTH_MS);
  const [deposit, depositHeld] = [lease.deposit, lease.sums?.depositHeld];
  return {
    ...valuesOf(lease),
    contractNo: nextNumber(lease.contractNo),
    signDate: '',
    startDate,
    endDate: addDays(addMonths(startDate, Math.max(1, months)), -1),
    unitPrice: rentOfTerms(lease).unitPriceOn(lease.endDate) ?? '',
    freeMonths: '',
    deposit: (Number(depositHeld) > Number(deposit ?? 0) ? depositHeld : deposit) ?? '',
    billFrom: '',
    files: [],
  };
}
