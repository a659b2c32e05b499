import type { Cell, Sheet } from './workbook.ts';

const TAG = /<(\/?)([a-z][\w:]*)((?:[^<>"]|"[^"<]*")*)>/gi;
const NOT_SHOWN = /<!--[^]*?-->|<!\[[^<>]*>|<(style|script|xml|title)\b[^]*?<\/\1>/gi;
const MAX_SPAN = { rows: 65_534, columns: 1000 };

const namedEntities = new Map(
  Object.entries({
    amp: '&',
    lt: '<',
    gt: '>',
    quot: '"',
    apos: "'",
    nbsp: ' ',
    ensp: ' ',
    emsp: ' ',
    thinsp: ' ',
    yen: '¥',
    middot: '·',
    ndash: '–',
    mdash: '—',
    minus: '−',
    times: '×',
    radic: '√',
    sup2: '²',
    sup3: '³',
    ldquo: '“',
    rdquo: '”',
    lsquo: '‘',
    rsquo: '’',
    hellip: '…',
    deg: '°',
    shy: '',
  }),
);

const decodeEntities = (text: string): string =>
  text.replace(/&(#x[\da-f]+|#\d+|[a-z\d]+);|&nbsp/gi, (entity, name: string = 'nbsp') => {
    if (!name.startsWith('#')) return namedEntities.get(name.toLowerCase()) ?? entity;
    const code = Number(name.replace('#', '0'));
    return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : entity;
  });

const attributePatterns = {
  rows: /\browspan\s*=\s*["']?(\d+)/i,
  columns: /\bcolspan\s*=\s*["']?(\d+)/i,
  number: /\bx:num\s*=\s*["']?(-?[\d.]+(?:e[-+]?\d+)?)/i,
};

const spanOf = (attributes: string, of: keyof typeof MAX_SPAN): number =>
  Math.min(Number(attributePatterns[of].exec(attributes)?.[1]) || 1, MAX_SPAN[of]);

/** Excel writes a number as it is shown, which may be rounded, and its value in `x:num`. */
function cellOf(html: string, attributes: string): Cell | null {
  const text = decodeEntities(html).replace(/\s+/g, ' ').trim();
  const value = attributePatterns.number.exec(attributes)?.[1];
  const shownAsNumber = /^(?:#+|[¥￥]? ?-?(?!0\d)[\d,]+(?:\.\d+)?(?:E\+\d+)?)$/.test(text);
  return value && shownAsNumber ? Number(value) : text || null;
}

/**
 * Reads the tables of a page as one sheet, as a spreadsheet program would. End tags may be missing,
 * and text outside the cells, which may name the unit, takes a row of its own.
 */
export function readHtml(page: string, name: string): Sheet {
  const html = page.replace(NOT_SHOWN, '');
  const rows: (Cell | null)[][] = [];
  const sheet: Sheet = { name, hidden: false, rows, merges: [], hiddenRows: [] };
  /** For each column, the last row that a cell from above covers. */
  let coveredTo: number[] = [];
  let row: (Cell | null)[] | undefined;
  let attributes: string | undefined;
  let text = '';

  function closeCell() {
    const cell = cellOf(text, attributes ?? '');
    if (attributes === undefined) {
      if (cell !== null && !row) rows.push([cell]);
    } else {
      if (!row) rows.push((row = []));
      const top = rows.length - 1;
      while ((coveredTo[row.length] ?? -1) >= top) row.push(null);
      const left = row.length;
      const bottom = top + spanOf(attributes, 'rows') - 1;
      const right = left + spanOf(attributes, 'columns') - 1;
      for (let column = left; column <= right; column++) {
        row.push(column === left ? cell : null);
        coveredTo[column] = bottom;
      }
      if (bottom > top || right > left) sheet.merges.push({ top, left, bottom, right });
    }
    attributes = undefined;
    text = '';
  }

  let position = 0;
  for (const { index, 0: tag, 1: slash, 2: element = '', 3: rest = '' } of html.matchAll(TAG)) {
    text += html.slice(position, index);
    position = index + tag.length;
    const kind = element.toLowerCase();
    if (kind === 'br' || kind === 'p' || kind === 'div') text += ' ';
    if (kind !== 'td' && kind !== 'th' && kind !== 'tr' && kind !== 'table') continue;
    closeCell();
    if (kind === 'td' || kind === 'th') attributes = slash ? undefined : rest;
    else row = undefined;
    if (kind === 'table') coveredTo = [];
    if (kind === 'tr' && !slash) {
      if (/display\s*:\s*none/i.test(rest)) sheet.hiddenRows.push(rows.length);
      rows.push((row = []));
    }
  }
  text += html.slice(position);
  closeCell();
  return sheet;
}
