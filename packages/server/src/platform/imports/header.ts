import { isStruck, textOf, type Cell } from '../sheets/workbook.ts';
import { isNumeric, type Column, type Columns } from './columns.ts';
import { ANOTHER_FIGURE, matcherFor, RANGE_END, splitHeader, type Match } from './headerNames.ts';
import { spellingKey } from './spellingKey.ts';
import type { Subject } from './subjects.ts';
import { scaleOf } from './units.ts';

/** Where a column's values stand in the sheet. */
export interface Place {
  index: number;
  /** The second column of a range that is kept in two. */
  endIndex?: number;
  /** The column of the year, for months that are written without one. */
  yearIndex?: number;
  /** Further columns whose texts are joined to this one's. */
  joinedIndexes?: number[];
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

const EXPECTED_EXTRAS = /^(序号|编号|no\.?|#|备注|说明|原表位置|错误原因)$/;

interface Candidate extends Match {
  index: number;
  text: string;
  /** The heading of its group, as 电费 over 用量 and 金额. */
  heading?: string;
  /** The nearest heading to its left, where headings are not merged over their groups. */
  headingBeside?: string;
}

/** Of the figures with one name, those that are not under another family's heading. */
function inOwnGroup(candidates: Candidate[], subject: Subject): Candidate[] {
  const allHeaded = candidates.every(({ heading, headingBeside }) => heading ?? headingBeside);
  const headingOf = ({ heading, headingBeside }: Candidate) =>
    heading ?? (allHeaded ? headingBeside : undefined) ?? '';
  const own = candidates.filter((candidate) => subject.isOwn(headingOf(candidate)));
  return own.length > 0
    ? own
    : candidates.filter((candidate) => !subject.doubtAbout(headingOf(candidate)));
}

/** A bare 截止日期 is the due date, unless it follows a 开始日期 that has no other end. */
function pairRange(candidates: Candidate[]): void {
  const start = candidates.find(({ part }) => part === 'start');
  if (!start || candidates.some(({ part }) => part === 'end')) return;
  const next = candidates.find(
    ({ index, text }) => index === start.index + 1 && RANGE_END.test(splitHeader(text).name),
  );
  if (next) Object.assign(next, { key: start.key, part: 'end' });
}

function place(header: Header, key: string, column: Column, all: Candidate[]): void {
  const { label, type, several } = column;
  const named = all.filter(({ borrowed }) => !borrowed);
  const [wholes = [], starts = [], ends = [], years = []] = ['whole', 'start', 'end', 'year'].map(
    (part) => (named.length > 0 ? named : all).filter((candidate) => candidate.part === part),
  );
  const exact = wholes.filter((candidate) => candidate.exact);
  const paired = exact.length === 0 && starts.length > 0 && ends.length > 0;
  const preferred = paired ? starts : exact.length > 0 ? exact : wholes;
  const firstRank = Math.min(...wholes.map(({ rank = 0 }) => rank));
  const first = wholes.filter(({ rank = 0 }) => rank === firstRank);
  const best = several ? { first, joined: wholes }[several] : preferred;
  const [chosen, ...others] = best;
  const joined = several === 'joined' && others.length > 0;
  const rival = joined ? undefined : others[0];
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
    joinedIndexes: joined ? others.map(({ index }) => index) : undefined,
    scale: Number.isNaN(scale) ? 0 : scale,
  });
}

/**
 * Makes a reader of header rows, which gives nothing for a row that names fewer than two columns.
 * Each sheet column comes as its cells from the top down, since a header may take several rows.
 */
export function headerReader(columns: Columns, subject: Subject, hiddenColumns: number[]) {
  const match = matcherFor(columns);

  function matchStack(texts: string[]): Omit<Candidate, 'index'> | undefined {
    const [upper = '', lower] = texts.slice(-2);
    const found = (text: string) => {
      const result = match(text);
      return result && { ...result, text };
    };
    if (lower === undefined) return found(upper);
    const above = splitHeader(upper);
    above.qualifier ||= splitHeader(texts[0] ?? '').qualifier;
    const joined = found(above.name + lower);
    const own = joined ?? found(lower);
    // The 金额 under 欠费 or 上月 is not this period's.
    const isAnother = ANOTHER_FIGURE.test(above.name) && !/读数/.test(above.name);
    if (own && !joined && isAnother && columns[own.key]?.type.units) return undefined;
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
    let headingBeside: string | undefined;
    stacks.forEach((stack, index) => {
      const texts = [...new Set(stack.flatMap((cell) => (cell == null ? [] : textOf(cell))))];
      if (texts.length === 0) return;
      const heading = texts.length > 1 ? texts.slice(0, -1).join('') : undefined;
      if (stack[0] != null) headingBeside = heading;
      const found = matchStack(texts);
      if (found && stack.some(isStruck)) header.unused.push(`${texts.join('')}（带删除线）`);
      else if (found) candidates.push({ ...found, index, heading, headingBeside });
      else if (!EXPECTED_EXTRAS.test(spellingKey(texts.join(''))))
        header.unused.push(texts.join(''));
    });
    pairRange(candidates);
    for (const [key, column] of Object.entries(columns)) {
      const named = candidates.filter((candidate) => candidate.key === key);
      const own = isNumeric(column) ? inOwnGroup(named, subject) : named;
      // A hidden column gives way to one of the same meaning that is seen.
      const kept = own.filter(
        ({ index, part }) =>
          !hiddenColumns.includes(index) ||
          !own.some((other) => other.part === part && !hiddenColumns.includes(other.index)),
      );
      for (const { index, text, heading, headingBeside: beside } of named) {
        if (kept.some((candidate) => candidate.index === index)) continue;
        const group = heading ?? beside ?? '';
        const name = text.startsWith(group) ? text : group + text;
        header.unused.push(hiddenColumns.includes(index) ? `${name}（已隐藏）` : name);
      }
      place(header, key, column, kept);
    }
    return header.places.size >= 2 ? header : undefined;
  }

  /** Whether cells could be the lower row of a header: words alone, half of which name a column. */
  const continuesHeader = (cells: Cell[]): boolean =>
    cells.every((cell) => typeof cell === 'string' && !/(?<!m)\d/i.test(cell)) &&
    cells.filter((cell) => match(textOf(cell))).length >= Math.max(1, cells.length / 2);

  return { readHeader, continuesHeader };
}
