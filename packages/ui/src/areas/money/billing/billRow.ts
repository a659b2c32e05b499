import {
  fromFen,
  isSettledBillState,
  toFen,
  type Bill,
  type BillFamily,
  type BillItemKey,
  type BillState,
  type BillTotals,
  type Page,
} from '@biopark/domain/internal';

/** The least that `BillTable` needs of a bill. Any other field of `Bill` may be given too. */
export interface BillRow extends Partial<Omit<Bill, 'cost' | 'state'>> {
  id: string;
  companyName: string;
  /** In yuan. Text that is no number shows as it is. */
  cost: number | string;
  /** Such as 未支付 or 已支付. One that is no `BillState` shows as 未知. */
  state: string;
}

export interface BillRowPage<Row extends BillRow = BillRow> extends Page<Row> {
  /** Over all bills that match the filters. Without it no totals show. */
  summary?: BillTotals;
}

/** The default columns. A family has those that apply to it. */
export type BillColumnId =
  | 'companyName'
  | BillItemKey
  | 'period'
  | 'useTime'
  | 'extraService'
  | 'usage'
  | 'cost'
  | 'payedAmount'
  | 'refundedAmount'
  | 'remainingAmount'
  | 'payDate'
  | 'overdueDays'
  | 'state'
  | 'pushState'
  | 'billTypeName'
  | 'contractNo'
  | 'billNo';

/** The default filters. `startM` is the range of months that ends with `endM`. */
export type BillFilterName =
  | 'companyName'
  | 'state'
  | 'startM'
  | 'item'
  | 'region'
  | 'day'
  | 'periodKey'
  | 'contractNo'
  | 'pushState';

/** The default links: 明细, 编辑, 删除, 通知单, 收款 and 推送. */
export type BillActionId = 'detail' | 'edit' | 'delete' | 'notice' | 'payment' | 'push';

function moneyOf(cost: BillRow['cost'] | null | undefined): string {
  const text = String(cost ?? '');
  const plain = text.replaceAll(',', '');
  return /^-?\d+(\.\d+)?$/.test(plain) ? fromFen(toFen(plain)) : text;
}

/** A whole bill: what the row leaves out follows from its cost and state. */
export function billOf(row: BillRow, family: BillFamily): Bill {
  const state = row.state as BillState;
  const cost = moneyOf(row.cost);
  const settled = isSettledBillState(state);
  return {
    ...row,
    family: row.family ?? family,
    version: row.version ?? 0,
    companyId: row.companyId ?? '',
    state,
    cost,
    payedAmount: row.payedAmount ?? (settled ? cost : '0.00'),
    remainingAmount: row.remainingAmount ?? (settled ? '0.00' : cost),
    refundedAmount: row.refundedAmount ?? '0.00',
    payDate: row.payDate ?? null,
    overdueDays: row.overdueDays ?? 0,
    canPush: row.canPush ?? !settled,
    pushState: row.pushState ?? 'unpushed',
    notifiedAt: row.notifiedAt ?? null,
  };
}
