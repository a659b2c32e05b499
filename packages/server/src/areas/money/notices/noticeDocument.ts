import {
  groupDigits,
  inYuan,
  monthName,
  noticeRemarkOf,
  parkDate,
  type FileContent,
  type Money,
  type ParkProfile,
  type PaymentNoticeState,
} from '@biopark/domain/internal';
import type { Services } from '../../../platform/backend/services.ts';
import type { DocumentBlock, PrintedDocument } from '../../../platform/documents/document.ts';
import { glyphWarning } from '../../../platform/documents/glyphs.ts';
import { pdfFile, zipFile } from '../../../platform/documents/pdfFiles.ts';
import type { WholeNotice } from './noticeQueries.ts';

const stamps: Partial<Record<PaymentNoticeState, string>> = {
  paid: '已结清',
  carried: '已转下期',
  superseded: '已作废',
};

function requestOf({ month, dueDate, noticeNo, lines, issuedAt }: WholeNotice): string {
  const opening = `贵单位 ${monthName(month)}的费用如下`;
  const overdue = lines.some(({ payDate }) => payDate && payDate < parkDate(issuedAt));
  return (
    `${opening}。请${dueDate ? `于 ${dueDate} 前（含当日）` : '尽快'}汇入收款账户，并在附言中注明 ${noticeNo}。` +
    (dueDate && overdue ? '已过缴费日期的账单请尽快缴纳。' : '')
  );
}

/** It asks only for what is still owed, and a stamped notice for nothing. */
function amountBlock(notice: WholeNotice): DocumentBlock {
  const { currentSum, earlierSum, creditUsed, creditLeft } = notice;
  const parts = [
    `本期 ${groupDigits(currentSum)}`,
    `＋ 此前未缴 ${groupDigits(earlierSum)}`,
    `－ 预收款抵扣 ${groupDigits(creditUsed)}`,
  ];
  const payable = !stamps[notice.state];
  const lines: [string, string, number?][] = [];
  if (payable)
    lines.push(
      ['本次应缴（小写）', inYuan(notice.remaining), 15],
      ['本次应缴（大写）', notice.amountInCapitals, 13],
    );
  if (noticeRemarkOf(notice)) lines.push(['出具时金额', inYuan(notice.amount)]);
  lines.push(['其中（元）', parts.join(' '), 10]);
  if (Number(creditLeft) > 0) lines.push(['预收款余额', inYuan(creditLeft)]);
  if (payable) lines.push(['缴费日期', notice.dueDate ?? '请尽快缴纳']);
  return { kind: 'facts', lines };
}

function payeeBlocks({ payees, payeeChanged }: WholeNotice): DocumentBlock[] {
  const changed = payeeChanged ? '（已变更，请以本通知单为准）' : '';
  if (payees.length > 1)
    return [
      {
        kind: 'table',
        heading: `收款账户：请分别汇款${changed}`,
        columns: [
          { label: '费用', weight: 13 },
          { label: '户名', weight: 23 },
          { label: '开户银行', weight: 21 },
          { label: '银行账号', weight: 27 },
          { label: '金额（元）', weight: 16, align: 'right' },
        ],
        rows: payees.map(({ purpose, accountName, accountBank, accountNo, amount }) => [
          purpose,
          accountName,
          accountBank,
          accountNo,
          groupDigits(amount),
        ]),
      },
    ];
  return payees.map(({ accountName, accountBank, accountNo }) => ({
    kind: 'facts',
    heading: `收款账户${changed}`,
    lines: [
      ['户名', accountName],
      ['开户银行', accountBank],
      ['银行账号', accountNo],
    ],
  }));
}

function billBlocks(heading: string, lines: WholeNotice['lines'], sum: Money): DocumentBlock[] {
  if (lines.length === 0) return [];
  return [
    {
      kind: 'table',
      heading,
      columns: [
        { label: '费用', weight: 14 },
        { label: '项目', weight: 28 },
        { label: '账期', weight: 26 },
        { label: '缴费日期', weight: 15 },
        { label: '金额（元）', weight: 17, align: 'right' },
      ],
      rows: lines.map(({ kind, item, period, payDate, amount }) => [
        kind,
        item,
        period,
        payDate ?? '--',
        groupDigits(amount),
      ]),
      total: ['小计', '', '', '', groupDigits(sum)],
    },
  ];
}

/** What to pay and where come before the bills, so that they are on the first page however many follow. */
function noticeDocument(notice: WholeNotice, park: ParkProfile): PrintedDocument {
  const { lines, payees } = notice;
  const remark = noticeRemarkOf(notice);
  const issuer = park.named ? park.name : (payees[0]?.accountName ?? '');
  return {
    title: '缴费通知单',
    number: notice.noticeNo,
    stamp: stamps[notice.state],
    park,
    blocks: [
      { kind: 'text', text: `${notice.companyName}：`, size: 12 },
      ...(remark ? [{ kind: 'text', text: remark, size: 12 } as const] : []),
      ...(stamps[notice.state] ? [] : [{ kind: 'text', text: requestOf(notice) } as const]),
      amountBlock(notice),
      ...(stamps[notice.state] ? [] : payeeBlocks(notice)),
      ...billBlocks(
        `本期账单（${monthName(notice.month)}）`,
        lines.filter(({ earlier }) => !earlier),
        notice.currentSum,
      ),
      ...billBlocks(
        '此前未缴',
        lines.filter(({ earlier }) => earlier),
        notice.earlierSum,
      ),
      { kind: 'signature', lines: [issuer, parkDate(notice.issuedAt)] },
    ],
  };
}

export const noticePdf = (services: Services, notice: WholeNotice, park: ParkProfile) =>
  pdfFile(services, noticeDocument(notice, park), notice.companyName);

export async function monthZip(
  services: Services,
  month: string,
  notices: readonly WholeNotice[],
  park: ParkProfile,
): Promise<FileContent> {
  const files: Record<string, Uint8Array> = {};
  for (const notice of notices) {
    const { name, bytes } = await noticePdf(services, notice, park);
    files[name] = bytes;
  }
  const warnings = notices.flatMap(
    (notice) => glyphWarning(`通知单 ${notice.noticeNo} `, [JSON.stringify(notice)]) ?? [],
  );
  return zipFile(`缴费通知单_${monthName(month)}`, files, warnings);
}
