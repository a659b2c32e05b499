import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ParkProfile } from '@biopark/domain/internal';
import type { DocumentBlock, PrintedDocument } from '../../platform/documents/document.ts';
import { codeOf, printable, STAND_IN, unprintableIn } from '../../platform/documents/glyphs.ts';
import { create as parseFont } from 'fontkit';
import PDFDocument from 'pdfkit';

const require = createRequire(import.meta.url);
const FONT =
  require.resolve('@expo-google-fonts/noto-sans-sc/400Regular/NotoSansSC_400Regular.ttf');

// In points, on A4.
const MARGIN = 56;
const WIDTH = 595.28 - 2 * MARGIN;
const TOP = 54;
const BOTTOM = 806;
const LABEL_WIDTH = 120;
const PADDING = 6;
const SIGNATURE_GAP = 20;
const ROW_HEIGHT = 24;
const TEXT_SIZE = 11;
const TABLE_SIZE = 9.5;
const LOGO_HEIGHT = 24;
const HEAD_MIDDLE = 34;
const FOOT_MIDDLE = 822;

const INK = '#1c2427';
const MUTED = '#556268';
const RULE = '#b9c3c7';
const SHADE = '#f1f4f5';
const STAMP = '#b42318';

type Pdf = InstanceType<typeof PDFDocument>;
type Block<Kind> = Extract<DocumentBlock, { kind: Kind }>;

interface Cell {
  text: string;
  width: number;
  size: number;
  align?: 'right';
  /** Both are shaded, and a label is in a quieter colour. */
  role?: 'label' | 'total';
}

/** Parsed once: doing so for each document nearly doubles its cost. pdfkit takes a parsed font, though its types do not say so. */
let font: Promise<Buffer> | undefined;
const loadFont = async () => parseFont(await readFile(FONT)) as unknown as Buffer;

const heightOf = (pdf: Pdf, { text, width, size }: Cell) =>
  pdf.fontSize(size).heightOfString(printable(text) || ' ', { width: width - 2 * PADDING });

/** Turns the page unless this much of it is left, and says whether it did. */
function makeRoom(pdf: Pdf, height: number): boolean {
  if (pdf.y + height <= BOTTOM) return false;
  pdf.addPage();
  return true;
}

function row(pdf: Pdf, cells: Cell[], tail = 0, onNewPage?: () => void): void {
  const heights = cells.map((cell) => heightOf(pdf, cell));
  const height = Math.max(...heights) + PADDING * 1.4;
  if (makeRoom(pdf, height + tail)) onNewPage?.();
  const top = pdf.y;
  let x = MARGIN;
  cells.forEach(({ text, width, size, align, role }, at) => {
    pdf.lineWidth(0.5).rect(x, top, width, height);
    if (role) pdf.fillAndStroke(SHADE, RULE);
    else pdf.stroke(RULE);
    pdf.fontSize(size).fillColor(role === 'label' ? MUTED : INK);
    pdf.text(printable(text), x + PADDING, top + (height - (heights[at] ?? 0)) / 2, {
      width: width - 2 * PADDING,
      align,
    });
    x += width;
  });
  pdf.y = top + height;
}

/** A heading is never left alone at the foot of a page. */
function heading(pdf: Pdf, text: string | undefined): void {
  makeRoom(pdf, 90);
  pdf.y += 10;
  if (!text) return;
  pdf.fontSize(12).fillColor(INK).text(printable(text), MARGIN, pdf.y, { width: WIDTH });
  pdf.y += 4;
}

function facts(pdf: Pdf, { lines, ...block }: Block<'facts'>, tail: number): void {
  const rows = lines.map(([label, text, size = TEXT_SIZE]): Cell[] => [
    { text: label, width: LABEL_WIDTH, size: TEXT_SIZE, role: 'label' },
    { text, width: WIDTH - LABEL_WIDTH, size },
  ]);
  // Up to half a page of them stay together, so that an amount is not parted from its capitals.
  const whole = rows.reduce(
    (sum, cells) => sum + Math.max(...cells.map((cell) => heightOf(pdf, cell))) + PADDING * 1.4,
    tail + (block.heading ? 32 : 10),
  );
  if (whole < BOTTOM / 2) makeRoom(pdf, whole);
  heading(pdf, block.heading);
  rows.forEach((cells, at) => row(pdf, cells, at === rows.length - 1 ? tail : 0));
}

/** A cell takes in the empty ones after it, so that a total's words have room. */
function joined(cells: Cell[]): Cell[] {
  const kept: Cell[] = [];
  for (const cell of cells) {
    const before = kept.at(-1);
    if (before && !cell.text && !before.align && !cell.align) before.width += cell.width;
    else kept.push({ ...cell });
  }
  return kept;
}

function table(pdf: Pdf, { columns, rows, total, ...block }: Block<'table'>, tail: number): void {
  const unit = WIDTH / columns.reduce((sum, { weight }) => sum + weight, 0);
  const cellsOf = (texts: string[], role?: Cell['role']) =>
    columns.map(({ weight, align }, at): Cell => {
      const [text, width] = [texts[at] ?? '', weight * unit];
      // A figure gets smaller type rather than a break among its digits.
      const fit = (width - 2 * PADDING - 1) / pdf.fontSize(TABLE_SIZE).widthOfString(text);
      const size =
        align && role !== 'label' ? TABLE_SIZE * Math.max(0.7, Math.min(1, fit)) : TABLE_SIZE;
      return { text, width, size, align, role };
    });
  const labels = columns.map(({ label }) => label);
  const head = () => row(pdf, cellsOf(labels, 'label'));
  heading(pdf, block.heading);
  head();
  // The last line goes over the page with the total, which is never alone under the head.
  const afterRows = tail + (total ? ROW_HEIGHT : 0);
  rows.forEach((texts, at) =>
    row(pdf, cellsOf(texts), at === rows.length - 1 ? afterRows : 0, head),
  );
  if (total) row(pdf, joined(cellsOf(total, 'total')), tail, head);
}

const sidesOf = ({ lines, beside = [] }: Block<'signature'>) =>
  [beside, lines].map((side, at) => ({
    text: side.map(printable).join('\n'),
    options: {
      width: beside.length > 0 ? WIDTH / 2 - PADDING : WIDTH,
      align: at === 0 ? ('left' as const) : ('right' as const),
      paragraphGap: beside.length > 0 ? 8 : 2,
    },
  }));

/** Of a block that is never split between pages, with the gap above it. */
function heightOfWhole(pdf: Pdf, block: Block<'text' | 'signature'>): number {
  if (block.kind === 'text') {
    pdf.fontSize(block.size ?? TEXT_SIZE);
    return PADDING + pdf.heightOfString(printable(block.text), { width: WIDTH });
  }
  pdf.fontSize(TEXT_SIZE);
  const heights = sidesOf(block).map(({ text, options }) => pdf.heightOfString(text, options));
  return SIGNATURE_GAP + Math.max(...heights);
}

/** `tail` is the height of what must share a page with the block's last line. */
function drawBlock(pdf: Pdf, block: DocumentBlock, tail = 0): void {
  if (block.kind === 'facts') return facts(pdf, block, tail);
  if (block.kind === 'table') return table(pdf, block, tail);
  const height = heightOfWhole(pdf, block);
  makeRoom(pdf, height);
  const top = pdf.y;
  pdf.fillColor(INK);
  if (block.kind === 'text')
    pdf.text(printable(block.text), MARGIN, top + PADDING, { width: WIDTH });
  else
    for (const { text, options } of sidesOf(block)) {
      const x = options.align === 'left' ? MARGIN : MARGIN + WIDTH - options.width;
      pdf.text(text, x, top + SIGNATURE_GAP, options);
    }
  pdf.y = top + height;
}

/** The closing words and the signature never stand on a page without any of the figures. */
function tailAfter(pdf: Pdf, rest: DocumentBlock[]): number {
  let height = 0;
  for (const block of rest) {
    if (block.kind === 'facts' || block.kind === 'table') return 0;
    height += heightOfWhole(pdf, block);
  }
  return height;
}

/** A text on one line, in smaller type where it would not fit. */
function fitted(pdf: Pdf, typed: string, size: number, x: number, middle: number): void {
  const text = printable(typed);
  const room = MARGIN + WIDTH - x;
  pdf.fontSize(Math.min(size, (size * room) / pdf.fontSize(size).widthOfString(text)));
  pdf.text(text, x, middle - pdf.currentLineHeight() / 2, { lineBreak: false });
}

/** In the page's margins, where it takes no room from the text. */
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

function finishPages(pdf: Pdf, { park, number, stamp }: PrintedDocument): void {
  const { count } = pdf.bufferedPageRange();
  for (let page = 0; page < count; page++) {
    pdf.switchToPage(page);
    if (park) letterhead(pdf, park);
    if (count > 1) {
      const text = printable(`${number ?? ''}  第 ${page + 1} / ${count} 页`);
      const x = MARGIN + WIDTH - pdf.fontSize(8).widthOfString(text);
      pdf.fillColor(MUTED).text(text, x, BOTTOM, { lineBreak: false });
    }
    if (!stamp) continue;
    const x = MARGIN + (WIDTH - pdf.fontSize(72).widthOfString(stamp)) / 2;
    pdf.save().rotate(-20, { origin: [MARGIN + WIDTH / 2, 280] });
    pdf.fillColor(STAMP, 0.25).text(stamp, x, 230, { lineBreak: false }).restore();
  }
}

function draw(pdf: Pdf, document: PrintedDocument): void {
  const { title, number, blocks } = document;
  pdf.fillColor(INK).fontSize(22).text(title, { align: 'center', characterSpacing: 4 });
  if (number)
    pdf
      .fillColor(MUTED)
      .fontSize(9)
      .text(`编号：${printable(number)}`, { align: 'center' });
  pdf.y += 6;
  blocks.forEach((block, at) => drawBlock(pdf, block, tailAfter(pdf, blocks.slice(at + 1))));
  const codes = unprintableIn([number ?? null, JSON.stringify(blocks)]).map(codeOf);
  if (codes.length > 0) {
    const text = `注：“${STAND_IN}”处是本单印不出的字（${codes.join('、')}），请以合同所载为准。`;
    drawBlock(pdf, { kind: 'text', text, size: 9 });
  }
  finishPages(pdf, document);
}

/** A4 pages with the glyphs that they use embedded. */
export async function drawPdf(document: PrintedDocument): Promise<Uint8Array> {
  const typeface = await (font ??= loadFont());
  // Drawing is synchronous, so other requests get a turn between the documents of a zip.
  await nextTurn();
  const pdf = new PDFDocument({
    size: 'A4',
    margins: { top: TOP, bottom: 0, left: MARGIN, right: MARGIN },
    bufferPages: true,
    lang: 'zh-CN',
    info: { Title: `${document.title} ${document.number ?? ''}`.trim() },
  });
  draw(pdf.font(typeface), document);
  pdf.end();
  return buffer(pdf);
}
