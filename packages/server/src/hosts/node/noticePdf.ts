import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { groupDigits, type Money, type ParkProfile } from '@biopark/domain/internal';
import {
  codeOf,
  printable,
  STAND_IN,
  unprintableIn,
} from '../../areas/money/contracts/noticeGlyphs.ts';
import type { RentNotice } from '../../platform/backend/rentNotice.ts';
import nzh from 'nzh/cn';
import PDFDocument from 'pdfkit';

const require = createRequire(import.meta.url);
const FONT =
  require.resolve('@expo-google-fonts/noto-sans-sc/400Regular/NotoSansSC_400Regular.ttf');

// In points, on A4.
const MARGIN = 56;
const WIDTH = 595.28 - 2 * MARGIN;
const LABEL_WIDTH = 120;
const PADDING = 7;
const TEXT_SIZE = 11;
const LOGO_HEIGHT = 24;
const HEAD_MIDDLE = 34;
const FOOT_MIDDLE = 822;

const INK = '#1c2427';
const MUTED = '#556268';
const RULE = '#b9c3c7';
const SHADE = '#f1f4f5';

type Pdf = InstanceType<typeof PDFDocument>;
type Line = [label: string, value: string, size?: number];

let font: Promise<Buffer> | undefined;

/** An amount as a bank form wants it: 18000.00 is 壹万捌仟元整. */
export const inCapitals = (amount: Money): string =>
  nzh.toMoney(amount, { outSymbol: false, forceZheng: true });

const yuan = (amount: Money) => `${groupDigits(amount)} 元`;

function table(pdf: Pdf, heading: string, lines: Line[]): void {
  pdf
    .fontSize(12)
    .fillColor(INK)
    .text(heading, MARGIN, pdf.y + 14);
  let top = pdf.y + 5;
  const valueBox = { width: WIDTH - LABEL_WIDTH - 2 * PADDING };
  for (const [label, typed, size = TEXT_SIZE] of lines) {
    const value = printable(typed);
    const height = pdf.fontSize(size).heightOfString(value, valueBox) + PADDING * 1.5;
    pdf.lineWidth(0.5).rect(MARGIN, top, LABEL_WIDTH, height).fillAndStroke(SHADE, RULE);
    pdf.rect(MARGIN + LABEL_WIDTH, top, WIDTH - LABEL_WIDTH, height).stroke(RULE);
    pdf.fillColor(INK).text(value, MARGIN + LABEL_WIDTH + PADDING, top + PADDING * 0.75, valueBox);
    pdf.fontSize(TEXT_SIZE).fillColor(MUTED);
    pdf.text(label, MARGIN + PADDING, top + (height - pdf.currentLineHeight()) / 2);
    top += height;
  }
  pdf.y = top;
}

function requestOf({ outstanding, refundable, payDate, printedOn }: RentNotice): string {
  if (refundable) return `下列账单无需缴款，多收的 ${yuan(refundable)}待退还贵单位。`;
  if (Number(outstanding) === 0) return '下列账单已结清，无需缴款。本通知单供贵单位核对。';
  const how = '将应缴款项汇入收款账户，并在附言中注明账单编号。';
  if (!payDate) return `请贵单位尽快${how}`;
  return payDate < printedOn
    ? `下列账单已过缴费日期，请贵单位尽快${how}`
    : `请贵单位于 ${payDate} 前（含当日）${how}`;
}

/** A text on one line, in smaller type where it would not fit. */
function fitted(pdf: Pdf, typed: string, size: number, x: number, middle: number): void {
  const text = printable(typed);
  const room = MARGIN + WIDTH - x;
  pdf.fontSize(Math.min(size, (size * room) / pdf.fontSize(size).widthOfString(text)));
  pdf.text(text, x, middle - pdf.currentLineHeight() / 2, { lineBreak: false });
}

/** Stays within the page's margins, so that the longest notice is still one page. */
function letterhead(
  pdf: Pdf,
  { named, name, logo, address, contactName, phone, email }: ParkProfile,
): void {
  let x = MARGIN;
  if (logo) {
    const png = Buffer.from(logo.slice(logo.indexOf(',') + 1), 'base64');
    const scale = Math.min(
      LOGO_HEIGHT / png.readUInt32BE(20),
      (3 * LOGO_HEIGHT) / png.readUInt32BE(16),
    );
    pdf.image(png, x, HEAD_MIDDLE - (png.readUInt32BE(20) * scale) / 2, { scale });
    x += png.readUInt32BE(16) * scale + 8;
  }
  if (named) fitted(pdf.fillColor(INK), name, 12, x, HEAD_MIDDLE);
  const contacts = [address, contactName, phone, email].filter(Boolean).join('  |  ');
  if (contacts) fitted(pdf.fillColor(MUTED), contacts, 8, MARGIN, FOOT_MIDDLE);
}

function draw(pdf: Pdf, notice: RentNotice): void {
  const { payee, payDate, outstanding } = notice;

  pdf.fillColor(INK).fontSize(22).text('缴费通知单', { align: 'center', characterSpacing: 4 });
  pdf.fontSize(12).text(`${printable(notice.tenantName)}：`, MARGIN, pdf.y + 18);
  pdf.fontSize(TEXT_SIZE).text(requestOf(notice), MARGIN, pdf.y + 4, { width: WIDTH });
  table(pdf, '账单', [
    ['账单编号', notice.billNo],
    ['合同编号', notice.contractNo],
    ['租赁载体', notice.premises],
    ['费用类型', notice.feeName],
    ['账期', notice.period],
    ['缴费日期', payDate ?? '--'],
  ]);
  table(pdf, '金额', [
    ['应收金额', yuan(notice.receivable)],
    ['已收金额', yuan(notice.received)],
    ['本次应缴（小写）', yuan(outstanding), 15],
    ['本次应缴（大写）', `人民币${inCapitals(outstanding)}`, 13],
  ]);
  table(pdf, notice.payeeChanged ? '收款账户（已变更，请以本通知单为准）' : '收款账户', [
    ['户名', payee.accountName],
    ['开户银行', payee.accountBank],
    ['银行账号', payee.accountNo],
  ]);
  const signature = { width: WIDTH, align: 'right' } as const;
  pdf.fillColor(INK).text(printable(payee.accountName), MARGIN, pdf.y + 24, signature);
  pdf.text(notice.printedOn, signature);
  const codes = unprintableIn([...Object.values(notice), ...Object.values(payee)].map(String)).map(
    codeOf,
  );
  if (codes.length === 0) return;
  const note = `注：“${STAND_IN}”处是本单印不出的字（${codes.join('、')}），请以合同所载为准。`;
  pdf.fontSize(9).fillColor(MUTED);
  pdf.text(note, MARGIN, pdf.y + 4, { width: WIDTH, height: 14, ellipsis: true });
}

/** One A4 page with the glyphs that it uses embedded. */
export async function noticePdf(notice: RentNotice): Promise<Uint8Array> {
  const typeface = await (font ??= readFile(FONT));
  // Drawing is synchronous, so other requests get a turn between the notices of a zip.
  await nextTurn();
  const pdf = new PDFDocument({
    size: 'A4',
    margins: { top: 48, bottom: 24, left: MARGIN, right: MARGIN },
    lang: 'zh-CN',
    info: { Title: `缴费通知单 ${notice.billNo}` },
  });
  draw(pdf.font(typeface), notice);
  if (notice.park) letterhead(pdf, notice.park);
  pdf.end();
  return buffer(pdf);
}
