import { formatPeriod } from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import type { Db } from '../../../platform/db/store.ts';
import { contractById, daysHeld, type StoredContract } from './contractQueries.ts';
import { rentOf, termsBetween } from './leaseStages.ts';
import type { ContractRow } from './tables.ts';
import { tellTenant } from './tellTenant.ts';

/** False for a lease that was terminated before it began. */
export function hasDays(lease: Parameters<typeof daysHeld>[0]): boolean {
  const { start, end } = daysHeld(lease);
  return start <= end;
}

/** The lease that renews one, approved or awaiting review. */
export async function standingRenewal(db: Db, id: string, except = '') {
  const renewals = await db
    .selectFrom('contracts')
    .selectAll()
    .where('renewsId', '=', id)
    .where('id', '<>', except)
    .where('reviewState', '<>', -1)
    .execute();
  return renewals.find(hasDays);
}

/** Why a contract cannot renew the lease that it names. */
export async function renewalProblem(
  context: WorkContext,
  renewal: Pick<ContractRow, 'id' | 'renewsId' | 'companyId' | 'startDate'>,
): Promise<{ field: string; message: string } | undefined> {
  if (!renewal.renewsId) return undefined;
  const earlier = await contractById(context, renewal.renewsId);
  const { end } = daysHeld(earlier);
  const other = await standingRenewal(context.db, earlier.id, renewal.id);
  const problems = {
    renewsId:
      (earlier.reviewState !== 1 && '只有已通过审核的合同才能续租') ||
      (other && `合同 ${earlier.contractNo} 已有续租合同 ${other.contractNo}`),
    companyId: earlier.companyId !== renewal.companyId && `续租的企业应为${earlier.tenantName}`,
    startDate: renewal.startDate <= end && `续租应在原合同的最后一天 ${end} 之后开始`,
  };
  return Object.entries(problems).flatMap(([field, message]) =>
    message ? { field, message } : [],
  )[0];
}

/** Such as `续租合同 A-1。合同期限：… → …；租金单价：… → …`, from the price that the old lease had reached. */
export async function describeRenewal(
  context: WorkContext,
  renewal: StoredContract,
  renewsId: string,
): Promise<string> {
  const earlier = await contractById(context, renewsId);
  const held = daysHeld(earlier);
  const last = { ...earlier, unitPrice: rentOf(earlier).unitPriceOn(held.end) };
  const term = `合同期限：${formatPeriod(held)} → ${formatPeriod(daysHeld(renewal))}`;
  const changes = [term, termsBetween(last, renewal)].filter(Boolean).join('；');
  return `合同 ${earlier.contractNo} 续租为 ${renewal.contractNo}。${changes}`;
}

/** Both leases' histories keep the terms before and after, and the company is told. */
export async function recordRenewal(context: WorkContext, renewal: StoredContract): Promise<void> {
  if (!renewal.renewsId) return;
  const note = await describeRenewal(context, renewal, renewal.renewsId);
  for (const subjectId of [renewal.renewsId, renewal.id])
    context.log({ subject: 'contract', subjectId, action: '续租', note });
  await tellTenant(context, renewal, '续租已通过审核', `${note}。`, '/myLeases');
}
