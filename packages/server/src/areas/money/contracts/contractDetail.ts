import {
  fromFen,
  parkDate,
  type ContractDetail,
  type WireContract,
} from '@biopark/domain/internal';
import { timelineOf } from '../../../platform/backend/auditLog.ts';
import type { WorkContext } from '../../../platform/backend/context.ts';
import {
  contractById,
  daysHeld,
  rivalWarnings,
  toWireContract,
  vacancyOf,
  type StoredContract,
} from './contractQueries.ts';
import { sequelsOf } from './leaseAttention.ts';
import { changesOf } from './leaseChanges.ts';
import { depositWarning } from './leaseDeposit.ts';
import { holdingsOf, roomsToHold } from './leaseRooms.ts';
import { glyphWarning } from '../../../platform/documents/glyphs.ts';
import { describeRenewal, renewalProblem } from './renewal.ts';
import { billingOf, sumOf, sumsOf } from './rentBills.ts';
import { holdWarnings } from './roomHolds.ts';

type Billing = Awaited<ReturnType<typeof billingOf>>;

async function approvalWarnings(
  context: WorkContext,
  contract: StoredContract,
  { standings, missing }: Billing,
) {
  const { db, now } = context;
  const claim = { ...contract, rooms: await roomsToHold(db, contract), days: daysHeld(contract) };
  const late = missing.filter(({ start }) => start < parkDate(now)).length;
  const billed = standings.filter(({ state }) => state === 'billed').length;
  const problem = await renewalProblem(context, contract);
  return [
    problem && `${problem.message}，本合同不能通过审核`,
    contract.renewsId && (await describeRenewal(context, contract, contract.renewsId)),
    await depositWarning(context, contract),
    late > 0 &&
      `将生成的 ${missing.length} 期账单中有 ${late} 期已过缴费日期；如已另行收讫，请先填写出账起始日`,
    billed > 0 && `有 ${billed} 期已存在租金账单，不会重复生成`,
    !contract.payeeId && '尚未设置收款账户，设置后才能出具缴费通知单',
    ...(await holdWarnings(context, claim)),
    ...(await rivalWarnings(db, contract, claim.days, claim.rooms)),
    vacancyOf(contract, null),
  ];
}

function leaseWarnings(contract: StoredContract, { rent }: Billing) {
  const { terminatedOn } = contract;
  const vacancy = vacancyOf(contract, terminatedOn);
  const beyond = rent.filter(({ end, amount }) => terminatedOn && end > terminatedOn && amount > 0);
  return [
    vacancy && `${vacancy}，合同在此之后仍然计租，请核对终止日期`,
    beyond.length > 0 &&
      `有 ${beyond.length} 张租金账单的账期超出终止日期，可通过“更正终止”按天结算`,
  ];
}

export async function contractDetail(
  context: WorkContext,
  id: string,
): Promise<WireContract<ContractDetail>> {
  const contract = await contractById(context, id);
  const { reviewState, contractNo, tenantName, roomNumber } = contract;
  const approved = reviewState === 1;
  const billing = await billingOf(context.db, contract);
  const warnings = [
    ...(reviewState === 0 ? await approvalWarnings(context, contract, billing) : []),
    ...(approved ? leaseWarnings(contract, billing) : []),
    glyphWarning(`合同 ${contractNo} 的缴费通知单`, [contractNo, tenantName, roomNumber]),
  ];
  return {
    ...toWireContract(contract),
    ...(await holdingsOf(context.db, [id]))(id),
    ...(await sequelsOf(context, [id]))(id),
    warnings: warnings.flatMap((warning) => warning || []),
    instalments: billing.standings.map(({ number, start, end, amount, whole, state }) => {
      const own = billing.rent.filter((bill) => bill.start >= start && bill.start <= whole.end);
      return {
        number,
        start,
        end,
        amount: fromFen(amount),
        billed: own.length > 0 ? fromFen(sumOf(own, (bill) => bill.amount)) : null,
        state: state === 'missing' && !approved ? 'planned' : state,
      };
    }),
    sums: sumsOf(billing.bills),
    changes: await changesOf(context.db, id),
    timeline: await timelineOf(context.db, 'contract', id),
  };
}
