import type { GateDirection, GateRecord, PassState, PassThing, PassType } from './calls.ts';

export const PASS_TYPES: readonly PassType[] = ['wf', 'wh', 'wht', 'cmt'];

/** What each type calls itself, its person and its goods. */
export const passTypes: Record<PassType, { label: string; person: string; goods: string }> = {
  wf: { label: '危废转运', person: '联系人', goods: '危废种类与数量' },
  wh: { label: '危化品车辆', person: '司机', goods: '所载物品' },
  wht: { label: '危化品配送', person: '收货人', goods: '配送物品' },
  cmt: { label: '物品出门条', person: '持条人', goods: '出门物品' },
};

export const passStateLabels: Record<PassState, string> = {
  pending: '待审核',
  approved: '待通行',
  inside: '在园内',
  done: '已出园',
  rejected: '已驳回',
  withdrawn: '已撤回',
  expired: '已过期',
};

export const gateDirectionLabels: Record<GateDirection, string> = { in: '入园', out: '出园' };

export const CHEMICAL_CATEGORIES = ['一般危化品', '易制毒', '易制爆', '剧毒'] as const;

export const MAX_PASS_THINGS = 30;

/** The classes that call for a closer look among some chemicals, each once. */
export const controlClassesOf = (things: readonly Pick<PassThing, 'category'>[]): string[] =>
  CHEMICAL_CATEGORIES.filter(
    (name) => name !== '一般危化品' && things.some(({ category }) => category === name),
  );

/** What follows a controlled chemical's name in plain text, such as 【易制毒】. */
export const controlMark = (things: readonly Pick<PassThing, 'category'>[]): string =>
  controlClassesOf(things)
    .map((name) => `【${name}】`)
    .join('');

const UNKNOWN = '未知';

export const transferTypeLabel = (code: number | null | undefined): string =>
  ({ 1: '联合转运', 2: '非联合转运' })[code ?? 0] ?? UNKNOWN;

/** A missing or odd code never reads as verified. */
export function gateRecordStatus({
  formType,
  verifyChoice,
}: Pick<GateRecord, 'formType' | 'verifyChoice'>): string {
  if (formType === 'cmt' || verifyChoice === 2) return '已核验';
  return verifyChoice === 1 ? { wf: '进行中', wh: '已入园', wht: '配送中' }[formType] : UNKNOWN;
}

export const passThingText = (thing: PassThing) =>
  `${thing.thingsDetail.name}（${thing.thingsSpecification}）× ${thing.thingsNum}${controlMark([thing])}`;

/** What a pass carries, a line for each item. */
export const passGoodsText = (pass: { goods: string | null; things: PassThing[] }): string =>
  pass.goods ?? pass.things.map(passThingText).join('\n');
