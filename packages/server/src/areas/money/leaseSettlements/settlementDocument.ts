import {
  groupDigits,
  parkDate,
  settlementResultsOf,
  toFen,
  type LeaseSettlement,
  type Money,
  type ParkProfile,
} from '@biopark/domain/internal';
import type { DocumentBlock, PrintedDocument } from '../../../platform/documents/document.ts';
import { inCapitals } from '../../../platform/documents/pdfFiles.ts';

type Line = [label: string, value: string, size?: number];

const yuan = (amount: Money) => `${groupDigits(amount)} 元`;

const amountColumn = (label: string) => ({
  label: `${label}（元）`,
  weight: 2.2,
  align: 'right' as const,
});

function tablesOf({ sheet }: LeaseSettlement): DocumentBlock[] {
  const funds: DocumentBlock = {
    kind: 'table',
    heading: '押金及其他已收款项',
    columns: [{ label: '项目', weight: 11.4 }, amountColumn('金额')],
    rows: sheet.funds.map(({ label, amount }) => [label, groupDigits(amount)]),
    total: ['合计', groupDigits(sheet.held)],
  };
  const debts: DocumentBlock = {
    kind: 'table',
    heading: '未结账单',
    columns: [{ label: '账单', weight: 7 }, ...['应缴', '抵扣', '尚欠'].map(amountColumn)],
    rows: sheet.debts.map(({ label, amount, offset, owed }) => [
      label,
      ...[amount, offset, owed].map((each) => groupDigits(each)),
    ]),
    total: ['合计', ...[sheet.due, sheet.offset, sheet.owed].map((each) => groupDigits(each))],
  };
  return [...(sheet.funds.length > 0 ? [funds] : []), ...(sheet.debts.length > 0 ? [debts] : [])];
}

function resultsOf({ sheet, keptReason, refund }: LeaseSettlement): Line[] {
  const lines = settlementResultsOf(sheet).flatMap(({ key, label, amount }): Line[] => {
    if (key === 'kept') return [[label, `${yuan(amount)}。原因：${keptReason}`]];
    if (key === 'offset' || key === 'credited') return [[label, yuan(amount)]];
    return [
      [`${label}（小写）`, yuan(amount), 15],
      [`${label}（大写）`, `人民币${inCapitals(amount)}`, 13],
    ];
  });
  if (lines.length === 0) lines.push(['结果', '双方互不相欠']);
  if (refund) {
    const reference = refund.reference ? `，流水号 ${refund.reference}` : '';
    lines.push(['退款单', `${refund.receiptNo}，${refund.paidOn} ${refund.method}${reference}`]);
  }
  if (toFen(sheet.waived) > 0) lines.push(['未缴的押金', `${yuan(sheet.waived)}，不再收取`]);
  return lines;
}

export function settlementDocument(
  settlement: LeaseSettlement,
  park?: ParkProfile,
): PrintedDocument {
  const { startDate, lastDay, settledOn, undoing } = settlement;
  const undone = undoing && `本单已由${undoing.by}于 ${parkDate(undoing.at)} 撤销，不再作为凭证。`;
  const owes = toFen(settlement.sheet.owed) > 0 ? '尚欠的款项请按所列账单缴纳。' : '';
  return {
    title: '退租结算单',
    number: settlement.settlementNo,
    stamp: undoing ? '已撤销' : undefined,
    park,
    blocks: [
      ...(undone ? [{ kind: 'text' as const, text: undone }] : []),
      {
        kind: 'facts',
        lines: [
          ['承租方', settlement.companyName],
          ['合同编号', settlement.contractNo],
          ['租赁房间', settlement.premises],
          ['租期', lastDay < startDate ? `起租前于 ${lastDay} 终止` : `${startDate} 至 ${lastDay}`],
        ],
      },
      ...tablesOf(settlement),
      { kind: 'facts', heading: '结算结果', lines: resultsOf(settlement) },
      {
        kind: 'text',
        text: `${owes}本单按 ${settledOn} 的账目结算，未列入的账单另行缴纳。本单不是税务发票。`,
        size: 9,
      },
      {
        kind: 'signature',
        beside: ['承租方（盖章）', '经办人：', '日期：'],
        lines: [
          `${park?.named ? park.name : '出租方'}（盖章）`,
          `经办人：${settlement.settledBy}`,
          settledOn,
        ],
      },
    ],
  };
}
