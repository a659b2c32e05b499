import { textOf, type Cell } from '../sheets/workbook.ts';
import type { Column, Columns } from './columns.ts';
import { spellingKey } from './spellingKey.ts';
import { scaleOf } from './units.ts';

/** Where a column's values stand in the sheet. */
export interface Place {
  index: number;
  /** The second column of a range that is kept in two. */
  endIndex?: number;
  /** The column of the year, for months that are written without one. */
  yearIndex?: number;
  /** The power of ten of the unit, once the sheet has named one. */
  scale?: number;
  /** That of the same column under the header before this one. */
  formerScale?: number;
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
  part: 'whole' | 'start' | 'end' | 'year';
  /** The template's own name, not an alias. */
  exact: boolean;
  qualifier: string;
  /** Named only by the heading over it, as 单价 is under 水费. */
  borrowed?: true;
}

const RANGE_PREFIX = '(?:账期|计费|账单|费用|周期|租期|租赁)?';
const RANGE_START = new RegExp(
  `^${RANGE_PREFIX}(?:开始|起始|起|自|start|from)(?:日期|时间|日|月份|date)?$`,
);
const RANGE_END = new RegExp(
  `^${RANGE_PREFIX}(?:结束|终止|截止|止|至|end|to)(?:日期|时间|日|月份|date)?$`,
);
const EXPECTED_EXTRAS = /^(序号|编号|no\.?|#|备注|说明|原表位置|错误原因)$/;
/** 水费（单价） is not the 水费. */
const ANOTHER_FIGURE = /单价|读数|底数|止数|欠|余额|已[缴交付收]|滞纳|上[期月]|累计/;
const BARE_UNIT = /^(.{2,}?)((?:单位)?(?:[千万]?元|[千万]?吨|度|立方米))$/;

/** Splits `*费用（元）`, `5.费用/元` or `费用 元` into its name and its qualifier. */
function splitHeader(text: string): { name: string; qualifier: string } {
  const key = spellingKey(text).replace(/[*★:_]|^\d+[.、]|[([【](?:必|选)填[)\]】]/g, '');
  const [, name = key, qualifier = ''] = /^([^([【/]+)[([【/](.*?)[)\]】]?$/.exec(key) ?? [];
  return { name, qualifier: qualifier.replace(/[)\]】][([【]?/g, ',') };
}

const rangePart = (spelling: string) =>
  RANGE_START.test(spelling) ? 'start' : RANGE_END.test(spelling) ? 'end' : undefined;

function matcherFor(columns: Columns): (text: string) => Match | undefined {
  const byName = new Map<string, string>();
  for (const [key, { label, aliases }] of Object.entries(columns)) {
    for (const name of [key, label, ...aliases]) byName.set(spellingKey(name), key);
  }
  const rangeKey = Object.keys(columns).find((key) => columns[key]?.type.range);

  function match(name: string, qualifier: string): Match | undefined {
    const key = byName.get(name);
    const part =
      rangePart(name + qualifier) ??
      (key
        ? undefined
        : (rangePart(name) ?? (/^(年[份度]?|year)$/.test(name) ? 'year' : undefined)));
    if (rangeKey && part && (!key || key === rangeKey))
      return { key: rangeKey, part, exact: false, qualifier };
    if (!key || (columns[key]?.type.units && ANOTHER_FIGURE.test(qualifier))) return undefined;
    return { key, part: 'whole', exact: name === columns[key]?.label, qualifier };
  }

  return (text) => {
    const { name, qualifier } = splitHeader(text);
    const [, measure = '', unit = ''] = BARE_UNIT.exec(name) ?? [];
    // A bilingual header gives the name twice.
    const chinese = name.replace(/(?<=\p{sc=Han})[a-z.]+$/u, '');
    const hasUnits = columns[byName.get(measure) ?? byName.get(chinese) ?? '']?.type.units;
    return (
      match(name, qualifier) ??
      (hasUnits
        ? (match(measure, unit) ?? match(chinese, `${name.slice(chinese.length)},${qualifier}`))
        : match(chinese, qualifier))
    );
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

function place(header: Header, key: string, { label, type }: Column, all: Candidate[]): void {
  const named = all.filter(({ borrowed }) => !borrowed);
  const [wholes = [], starts = [], ends = [], years = []] = ['whole', 'start', 'end', 'year'].map(
    (part) => (named.length > 0 ? named : all).filter((candidate) => candidate.part === part),
  );
  const exact = wholes.filter((candidate) => candidate.exact);
  const paired = exact.length === 0 && starts.length > 0 && ends.length > 0;
  const best = paired ? starts : exact.length > 0 ? exact : wholes;
  const [chosen, rival] = best;
  const end = paired ? ends[0] : undefined;
  const used = new Set([...best, end, years[0]]);
  header.unused.push(...all.filter((candidate) => !used.has(candidate)).map(({ text }) => text));
  if (!chosen) return;
  const fault = (message: string) => header.faults.push({ column: label, message });
  if (rival) fault(`“${chosen.text}”和“${rival.text}”两列都可能是${label}，请只保留一列`);

  const scale = scaleOf(type, chosen.qualifier);
  if (Number.isNaN(scale)) fault(`无法识别表头“${chosen.text}”中的单位，请按${type.unit}填写`);
  header.places.set(key, {
    index: chosen.index,
    endIndex: end?.index,
    yearIndex: years[0]?.index,
    scale: Number.isNaN(scale) ? 0 : scale,
  });
}

/**
 * Makes a reader of header rows, which gives nothing for a row that names fewer than two columns.
 * Each sheet column comes as its cells from the top down, since a header may take two rows.
 */
export function headerReader(columns: Columns) {
  const match = matcherFor(columns);

  function matchStack([upper = '', lower]: string[]): Omit<Candidate, 'index'> | undefined {
    const found = (text: string) => {
      const result = match(text);
      return result && { ...result, text };
    };
    if (lower === undefined) return found(upper);
    const above = splitHeader(upper);
    const own = found(above.name + lower) ?? found(lower);
    // The unit of 水费（万元） holds for the 金额 under it, and not for the 用量.
    if (own && columns[own.key]?.type.written === 'amount' && !own.qualifier)
      return { ...own, qualifier: above.qualifier };
    if (own)
      return {
        ...own,
        qualifier: own.qualifier || (match(upper)?.key === own.key ? above.qualifier : ''),
      };
    const borrowed = found(`${upper}(${lower})`);
    return borrowed && { ...borrowed, borrowed: true };
  }

  function readHeader(stacks: (Cell | null | undefined)[][]): Header | undefined {
    const header: Header = { places: new Map(), faults: [], unused: [] };
    const candidates: Candidate[] = [];
    stacks.forEach((stack, index) => {
      const texts = [...new Set(stack.flatMap((cell) => (cell == null ? [] : textOf(cell))))];
      if (texts.length === 0) return;
      const found = matchStack(texts);
      if (found) candidates.push({ ...found, index });
      else if (!EXPECTED_EXTRAS.test(spellingKey(texts.join(''))))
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
  }

  /** Whether cells could be the lower row of a header: words alone, half of which name a column. */
  const continuesHeader = (cells: Cell[]): boolean =>
    cells.every((cell) => typeof cell === 'string' && !/(?<!m)\d/i.test(cell)) &&
    cells.filter((cell) => match(textOf(cell))).length >= Math.max(1, cells.length / 2);

  return { readHeader, continuesHeader };
}
