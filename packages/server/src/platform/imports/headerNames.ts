import type { Columns } from './columns.ts';
import { spellingKey } from './spellingKey.ts';

export interface Match {
  key: string;
  part: 'whole' | 'start' | 'end' | 'year';
  /** The template's own name, not an alias. */
  exact: boolean;
  qualifier: string;
  /** The place of its name among the column's aliases; -1 for the label. */
  rank?: number;
  /** Named only by the heading over it, as 单价 is under 水费. */
  borrowed?: true;
}

const RANGE_PREFIX = '(?:账期|计费|账单|费用|周期|租期|租赁)?';
const RANGE_START = new RegExp(
  `^${RANGE_PREFIX}(?:开始|起始|起|自|start|from)(?:日期|时间|日|月份|date)?$`,
);
export const RANGE_END = new RegExp(
  `^${RANGE_PREFIX}(?:结束|终止|截止|止|至|end|to)(?:日期|时间|日|月份|date)?$`,
);
/** 水费（单价） is not the 水费. */
export const ANOTHER_FIGURE = /单价|读数|底数|止数|欠|余额|已[缴交付收]|滞纳|上[期月]|累计/;
const BARE_UNIT = /^(.{2,}?)((?:单位)?(?:[千万]?元|[千万]?吨|度|立方米))$/;

/** Splits `*费用（元）`, `5.费用/元` or `费用 元` into its name and its qualifier. */
export function splitHeader(text: string): { name: string; qualifier: string } {
  const key = spellingKey(text).replace(/[*★:_]|^\d+[.、]|[([【](?:必|选)填[)\]】]/g, '');
  const [, name = key, qualifier = ''] = /^([^([【/]+)[([【/](.*?)[)\]】]?$/.exec(key) ?? [];
  return { name, qualifier: qualifier.replace(/[)\]】][([【]?/g, ',') };
}

const rangePart = (spelling: string) =>
  RANGE_START.test(spelling) ? 'start' : RANGE_END.test(spelling) ? 'end' : undefined;

export function matcherFor(columns: Columns): (text: string) => Match | undefined {
  const byName = new Map<string, string>();
  for (const [key, { label, aliases }] of Object.entries(columns)) {
    for (const name of [key, label, ...aliases]) byName.set(spellingKey(name), key);
  }
  const aliasKeys = new Map(
    Object.entries(columns).map(([key, { aliases }]) => [key, aliases.map(spellingKey)]),
  );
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
    const rank = aliasKeys.get(key)?.indexOf(name);
    return { key, part: 'whole', exact: name === columns[key]?.label, qualifier, rank };
  }

  return (text) => {
    const { name, qualifier } = splitHeader(text);
    // The bracket of 收(付)方名称 and the slash of 借/贷 belong to the name.
    if (qualifier && byName.has(spellingKey(text))) return match(spellingKey(text), '');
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
