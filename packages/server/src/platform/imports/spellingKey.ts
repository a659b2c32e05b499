import { matchKey } from '@biopark/domain/internal';

/** The traditional characters of headers, states, units and totals, each before its simplified form. */
const PAIRS =
  '業业稱称間间號号賬账費费繳缴狀状態态區区額额單单計计總总匯汇彙汇週周編编碼码門门戶户應应實实際际噸吨萬万億亿圓圆幣币結结開开終终時时屬属納纳' +
  '備备註注說说製制審审經经辦办負负責责電电讀读數数價价載载體体會会議议設设場场務务類类約约積积況况聯联繫系係系檢检隱隐與与個个為为無无後后';

const simplified = new Map(
  Array.from(PAIRS.matchAll(/(.)(.)/g), ([, traditional, plain]) => [traditional, plain]),
);
const TRADITIONAL = new RegExp(`[${[...simplified.keys()].join('')}]`, 'g');

/** The form in which fixed words are compared. Never for names, which must match as registered. */
export const spellingKey = (text: string): string =>
  matchKey(text)
    .replace(TRADITIONAL, (character) => simplified.get(character) ?? character)
    .replace(/帳|帐/g, '账')
    .replace(/[✔☑✅]\ufe0f?/gu, '✓')
    .replace(/[✗✘✖❌]\ufe0f?/gu, '×');
