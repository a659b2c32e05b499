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
  /** A label: shaded, in a quieter colour. */
  shaded?: boolean;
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

function row(pdf: Pdf, cells: Cell[], onNewPage?: () => void): void {
  const heights = cells.map((cell) => heightOf(pdf, cell));
  const height = Math.max(...heights) + PADDING * 1.4;
  if (makeRoom(pdf, height)) onNewPage?.();
  const top = pdf.y;
  let x = MARGIN;
  cells.forEach(({ text, width, size, align, shaded }, at) => {
    pdf.lineWidth(0.5).rect(x, top, width, height);
    if (shaded) pdf.fillAndStroke(SHADE, RULE);
    else pdf.stroke(RULE);
    pdf.fontSize(size).fillColor(shaded ? MUTED : INK);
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

function facts(pdf: Pdf, block: Block<'facts'>): void {
  heading(pdf, block.heading);
  for (const [label, text, size = TEXT_SIZE] of block.lines) {
    row(pdf, [
      { text: label, width: LABEL_WIDTH, size: TEXT_SIZE, shaded: true },
      { text, width: WIDTH - LABEL_WIDTH, size },
    ]);
  }
}

function table(pdf: Pdf, { columns, rows, total, ...block }: Block<'table'>): void {
  const unit = WIDTH / columns.reduce((sum, { weight }) => sum + weight, 0);
  const cellsOf = (texts: string[], shaded = false) =>
    columns.map(({ weight, align }, at): Cell => ({
      text: texts[at] ?? '',
      width: weight * unit,
      size: TABLE_SIZE,
      align,
      shaded,
    }));
  const head = () =>
    row(
      pdf,
      cellsOf(
        columns.map(({ label }) => label),
        true,
      ),
    );
  heading(pdf, block.heading);
  head();
  for (const texts of total ? [...rows, total] : rows) row(pdf, cellsOf(texts), head);
}

function drawBlock(pdf: Pdf, block: DocumentBlock): void {
  if (block.kind === 'facts') return facts(pdf, block);
  if (block.kind === 'table') return table(pdf, block);
  const [text, size, gap, align] =
    block.kind === 'text'
      ? [printable(block.text), block.size ?? TEXT_SIZE, 6, 'left' as const]
      : [block.lines.map(printable).join('\n'), TEXT_SIZE, 16, 'right' as const];
  makeRoom(pdf, gap + pdf.fontSize(size).heightOfString(text, { width: WIDTH }));
  pdf.fillColor(INK).text(text, MARGIN, pdf.y + gap, { width: WIDTH, align });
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
  for (const block of blocks) drawBlock(pdf, block);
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
