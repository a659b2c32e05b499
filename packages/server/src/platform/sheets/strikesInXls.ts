import { Strikes, type Run, type StrikeFinder } from './strikes.ts';
import { openCompound, RECORD, recordsOf } from './xlsRecords.ts';

const STRUCK_FONT = 0x08;
const STRING = { wide: 0x01, phonetic: 0x04, rich: 0x08 };
const ONE_CELL = new Set([
  RECORD.formula,
  RECORD.sharedLabel,
  RECORD.number,
  RECORD.label,
  RECORD.flagOrError,
  RECORD.compactNumber,
]);

/** Reads the table of shared strings, which runs on over several records. */
function readSharedRuns(parts: DataView[], isStruck: (font: number) => boolean) {
  let [part, at] = [0, 8];
  const atEnd = () => at >= (parts[part]?.byteLength ?? 0);
  function take(bytes: number): number {
    let value = 0;
    for (let byte = 0; byte < bytes; byte++) {
      if (atEnd()) [part, at] = [part + 1, 0];
      const view = parts[part];
      if (!view) throw new RangeError('The shared strings end early');
      value += view.getUint8(at++) * 256 ** byte;
    }
    return value;
  }

  const strings: (Run[] | undefined)[] = [];
  while (part < parts.length - 1 || !atEnd()) {
    const [length, flags] = [take(2), take(1)];
    const runCount = flags & STRING.rich ? take(2) : 0;
    const phoneticBytes = flags & STRING.phonetic ? take(4) : 0;
    let [text, wide] = ['', flags & STRING.wide];
    while (text.length < length) {
      // Text that runs into the next record states its width again.
      if (atEnd()) wide = take(1) & STRING.wide;
      text += String.fromCharCode(take(wide ? 2 : 1));
    }
    const changes = Array.from({ length: runCount }, () => ({ from: take(2), font: take(2) }));
    for (let byte = 0; byte < phoneticBytes; byte++) take(1);
    strings.push(
      changes[0] && [
        { text: text.slice(0, changes[0].from) },
        ...changes.map(({ from, font }, index) => ({
          text: text.slice(from, changes[index + 1]?.from),
          struck: isStruck(font),
        })),
      ],
    );
  }
  return strings;
}

/** Whether a conditional format sets a font, and turns its strike on. */
function ruleStrikes(rule: DataView): boolean {
  const [HAS_FORMAT, HAS_FONT, STRIKE, FONT_STYLE_AT] = [1 << 25, 1 << 26, 0x80, 68];
  const flags = rule.getUint32(6, true);
  if (!(flags & HAS_FONT)) return false;
  const ownFormat = rule.getUint16(10, true) & 1;
  const formatBytes = flags & HAS_FORMAT ? (ownFormat ? rule.getUint16(12, true) : 2) : 0;
  const style = 12 + formatBytes + FONT_STYLE_AT;
  const unchanged = rule.getUint32(style + 20, true);
  return Boolean(rule.getUint32(style, true) & ~unchanged & STRIKE);
}

export function strikesInXls(file: Uint8Array): StrikeFinder {
  const { stream } = openCompound(file);
  const fonts: boolean[] = [];
  const styles: boolean[] = [];
  const sheetStarts: number[] = [];
  const stringParts: DataView[] = [];
  // No font has the number 4.
  const isStruck = (font: number) => fonts[font > 4 ? font - 1 : font] ?? false;
  let inStrings = false;
  for (const { type, body } of recordsOf(stream)) {
    if (type === RECORD.font) fonts.push(Boolean(body.getUint16(2, true) & STRUCK_FONT));
    if (type === RECORD.cellStyle) styles.push(isStruck(body.getUint16(0, true)));
    if (type === RECORD.sheet) sheetStarts.push(body.getUint32(0, true));
    inStrings = type === RECORD.sharedStrings || (inStrings && type === RECORD.continued);
    if (inStrings) stringParts.push(body);
  }
  const shared = fonts.includes(true) ? readSharedRuns(stringParts, isStruck) : [];

  return (index) => {
    const strikes = new Strikes();
    for (const { type, body } of recordsOf(stream, sheetStarts[index] ?? stream.length)) {
      if (type === RECORD.formatRule) strikes.byRule ||= ruleStrikes(body);
      const count =
        type === RECORD.compactNumbers ? (body.byteLength - 6) / 6 : Number(ONE_CELL.has(type));
      const runs = type === RECORD.sharedLabel ? shared[body.getUint32(6, true)] : undefined;
      for (let cell = 0; cell < count; cell++) {
        const struck = styles[body.getUint16(4 + cell * 6, true)] ?? false;
        strikes.note(body.getUint16(0, true), body.getUint16(2, true) + cell, runs, struck);
      }
    }
    return strikes;
  };
}
