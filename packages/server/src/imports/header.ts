import { matchKey } from '@biopark/domain';
import { textOf, type Cell } from '../sheets/workbook.ts';
import type { Column, Columns } from './columns.ts';

/** Where a column's values stand in the sheet. */
export interface Place {
  index: number;
  /** The second column of a range that is kept in two. */
  endIndex?: number;
  scale: number;
}

export interface Header {
  places: Map<string, Place>;
  /** Why the rows below cannot be read safely. */
  faults: { column: string; message: string }[];
  /** Headers that name nothing we read. */
  unused: string[];
}

interface Match {
  key: string;
  part: 'whole' | 'start' | 'end';
  /** The template's own name, not an alias. */
  exact: boolean;
  qualifier: string;
}

const RANGE_PREFIX = '(?:账期|计费|账单|费用|周期)?';
const RANGE_START = new RegExp(`^${RANGE_PREFIX}(?:开始|起始|起)(?:日期|时间|日|月份)?$`);
const RANGE_END = new RegExp(`^${RANGE_PREFIX}(?:结束|终止|截止|止)(?:日期|时间|日|月份)?$`);
const EXPECTED_EXTRAS = /^(序号|编号|no\.?|#|备注|说明)$/;
/** Signs that a qualifier such as （美元） changes what the numbers mean. */
const UNIT_SIGN = /[百千万亿$€£%]|[美欧港日]元|港币|usd|eur|hkd|jpy|\/|每/;

/** Splits `*费用（元）` or `费用/元` into its name and its qualifier. */
function splitHeader(text: string): { name: string; qualifier: string } {
  const key = matchKey(text).replace(/[*:_]/g, '');
  const [, name = key, qualifier = ''] = /^([^([【/]+)[([【/](.*?)[)\]】]?$/.exec(key) ?? [];
  return { name, qualifier: qualifier.replace(/^单位/, '') };
}

function matcherFor(columns: Columns): (text: string) => Match | undefined {
  const byName = new Map<string, string>();
  for (const [key, { label, aliases }] of Object.entries(columns)) {
    for (const name of [key, label, ...aliases]) byName.set(matchKey(name), key);
  }
  const rangeKey = Object.keys(columns).find((key) => columns[key]?.type.range);
  return (text) => {
    const { name, qualifier } = splitHeader(text);
    const rangePart = (spelling: string) =>
      RANGE_START.test(spelling) ? 'start' : RANGE_END.test(spelling) ? 'end' : undefined;
    const key = byName.get(name);
    const part = rangePart(name + qualifier) ?? (key ? undefined : rangePart(name));
    if (rangeKey && part && (!key || key === rangeKey))
      return { key: rangeKey, part, exact: false, qualifier };
    return key ? { key, part: 'whole', exact: name === columns[key]?.label, qualifier } : undefined;
  };
}

type Candidate = Match & { index: number; text: string };

/** A bare 截止日期 is the due date, unless it follows a 开始日期 that has no other end. */
function pairRange(candidates: Candidate[]): void {
  const start = candidates.find(({ part }) => part === 'start');
  if (!start || candidates.some(({ part }) => part === 'end')) return;
  const next = candidates.find(
    ({ index, text }) => index === start.index + 1 && RANGE_END.test(splitHeader(text).name),
  );
  if (next) Object.assign(next, { key: start.key, part: 'end' });
}

function place(
  header: Header,
  key: string,
  { label, type }: Column,
  candidates: Candidate[],
): void {
  const [wholes = [], starts = [], ends = []] = ['whole', 'start', 'end'].map((part) =>
    candidates.filter((candidate) => candidate.part === part),
  );
  const exact = wholes.filter((candidate) => candidate.exact);
  const paired = exact.length === 0 && starts.length > 0 && ends.length > 0;
  const best = paired ? starts : exact.length > 0 ? exact : wholes;
  const [chosen, rival] = best;
  const end = paired ? ends[0] : undefined;
  header.unused.push(
    ...candidates
      .filter((candidate) => !best.includes(candidate) && candidate !== end)
      .map(({ text }) => text),
  );
  if (!chosen) return;
  if (rival)
    header.faults.push({
      column: label,
      message: `“${chosen.text}”和“${rival.text}”两列都可能是${label}，请只保留一列`,
    });

  const scale = type.units?.[chosen.qualifier];
  if (type.units && scale === undefined && UNIT_SIGN.test(chosen.qualifier)) {
    header.faults.push({
      column: label,
      message: `无法识别表头“${chosen.text}”中的单位，请按${type.unit}填写`,
    });
  }
  header.places.set(key, { index: chosen.index, endIndex: end?.index, scale: scale ?? 0 });
}

/**
 * Makes a reader of header rows, which gives nothing for a row that names fewer than two columns.
 * Each sheet column comes as its cells from the top down, since a header may take two rows.
 */
export function headerReader(
  columns: Columns,
): (stacks: (Cell | null | undefined)[][]) => Header | undefined {
  const match = matcherFor(columns);
  return (stacks) => {
    const header: Header = { places: new Map(), faults: [], unused: [] };
    const candidates: Candidate[] = [];
    stacks.forEach((stack, index) => {
      const texts = [...new Set(stack.flatMap((cell) => (cell == null ? [] : textOf(cell))))];
      const spellings =
        texts.length > 1 ? [texts.join(''), texts[1] ?? '', `${texts[0]}(${texts[1]})`] : texts;
      for (const text of spellings) {
        const found = match(text);
        if (found) return void candidates.push({ ...found, index, text });
      }
      if (texts.length > 0 && !EXPECTED_EXTRAS.test(matchKey(texts.join(''))))
        header.unused.push(texts.join(''));
    });
    pairRange(candidates);
    for (const [key, column] of Object.entries(columns))
      place(
        header,
        key,
        column,
        candidates.filter((candidate) => candidate.key === key),
      );
    return header.places.size >= 2 ? header : undefined;
  };
}
