import { matchKey, toFen, type CalendarDate } from '@biopark/domain/internal';
import { choiceCell } from '../../../platform/imports/cellTypes.ts';
import {
  optional,
  required,
  type Column,
  type ValuesOf,
} from '../../../platform/imports/columns.ts';
import type { Sifted } from '../../../platform/imports/importDefinition.ts';
import { signedAmountCell } from '../../../platform/imports/numberCells.ts';
import {
  comparedCell,
  currencyCell,
  dayCell,
  longNumberCell,
  remarkCell,
  ROUNDED,
} from './statementCells.ts';
import type { LineFacts } from './tables.ts';
import { numberKey } from '../billing/numberKey.ts';

const names = (text: string) => text.split(' ');

/** Banks give one thing under several names at once. The aliases are in the order of preference. */
const firstOf = <Value, Required extends boolean>(column: Column<Value, Required>) => ({
  ...column,
  several: 'first' as const,
});

const directionCell = choiceCell({
  贷: names('贷方 贷记 收 收入 收款 入 入账 转入 来账 存入 C CR credit +'),
  借: names('借方 借记 付 支 支出 付款 出 出账 转出 往账 支取 D DR debit -'),
});

export const statementColumns = (today: CalendarDate) => ({
  paidOn: firstOf(
    required(
      '交易日期',
      dayCell(today),
      names('交易日 记账日期 入账日期 记账日 日期 交易时间 记账时间 入账时间'),
    ),
  ),
  amount: {
    ...firstOf(
      required(
        '收入金额',
        signedAmountCell,
        names('贷方金额 贷方发生额 贷方 收入 转入金额 存入金额 贷方发生额/元(收入)'),
      ),
    ),
    mayBeEmpty: true as const,
  },
  debit: firstOf(
    optional('支出金额', comparedCell, names('借方金额 借方发生额 借方 支出 转出金额 支取金额')),
  ),
  signed: {
    ...firstOf(
      optional('交易金额', signedAmountCell, names('发生额 发生金额 金额 收入/支出金额 收/支金额')),
    ),
    insteadOf: 'amount',
  },
  direction: firstOf(
    optional(
      '借贷标志',
      directionCell,
      names(
        '借/贷 借贷 借贷标识 借贷方向 借/贷标志 收/支 收支 收入/支出 收支标志 收支方向 收支类型 收付标志 交易方向 资金方向',
      ),
    ),
  ),
  payerName: firstOf(
    optional(
      '对方户名',
      remarkCell(100),
      names(
        '对方名称 对方单位 对方单位名称 对方账户名称 收(付)方名称 收/付方名称 付款人名称 付款方名称 付款人户名',
      ),
    ),
  ),
  payerAccount: firstOf(
    optional(
      '对方账号',
      longNumberCell,
      names('收(付)方账号 收/付方账号 对方账户 付款人账号 付款方账号'),
    ),
  ),
  reference: firstOf(
    optional('流水号', longNumberCell, names('交易流水号 银行流水号 账户明细编号-交易流水号')),
  ),
  words: {
    ...optional(
      '摘要',
      remarkCell(500),
      names('用途 附言 备注 交易摘要 交易用途 交易附言 交易备注'),
    ),
    several: 'joined' as const,
  },
  balance: firstOf(optional('余额', comparedCell, names('账户余额 交易后余额 本次余额'))),
  currency: firstOf(optional('币种', currencyCell, names('交易币种 交易货币 货币'))),
});

export type StatementRow = ValuesOf<ReturnType<typeof statementColumns>>;

/** How the rows under a statement's lines begin. */
export const STATEMENT_SUMMARY =
  /笔数|[合总小共]计|总金?额|期[初末]余额|上[期页]余额|承前|^(收入|支出|借方|贷方).*(金额|发生额)|^(打印|导出|下载|查询)|^(温馨|重要)提示|^[#*=-]/;

const MONEY_OUT = { passedOver: '是支出，已略过' };

/** Finds the money in among the three ways of writing it, and passes over the rest. */
export function siftStatement(
  { amount, debit, signed, direction }: Partial<StatementRow>,
  unread: string[],
): Sifted<StatementRow> {
  if (direction === '借') return MONEY_OUT;
  if (unread.includes('amount')) return { values: {} };
  const credit = toFen(amount ?? '0');
  if (credit === 0 && Number(debit)) return MONEY_OUT;
  if (credit === 0 && unread.includes('signed')) return { values: {} };
  const fen = credit || toFen(signed ?? '0');
  if (fen > 0) return { values: { amount: credit ? amount : signed } };
  if (fen === 0) return { passedOver: '没有收入金额，已略过' };
  return credit || direction
    ? { passedOver: '收入为负数，像是银行的冲正，已略过；被冲正的那一笔若已入账，请撤销它' }
    : MONEY_OUT;
}

export function factsOf(row: StatementRow): LineFacts {
  const kept = (text?: string) => (text && text !== ROUNDED && numberKey(text) ? text : null);
  const [payerAccount, reference] = [kept(row.payerAccount), kept(row.reference)];
  const account = numberKey(payerAccount)?.replaceAll('-', '') ?? null;
  return {
    paidOn: row.paidOn,
    amount: toFen(row.amount),
    payerName: row.payerName ?? null,
    payerAccount,
    // Two holders may share what is left of a masked account.
    accountKey: account?.includes('*') ? `${account}|${matchKey(row.payerName ?? '')}` : account,
    reference,
    referenceKey: numberKey(reference),
    words: row.words ?? null,
    balance: row.balance ?? null,
  };
}
