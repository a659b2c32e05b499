import type { ListEntry } from '../../../core/lists/parkLists.ts';
import type { ProviderSlot, ProviderTypeGroup } from './provider.ts';

export const providerSlotLabels: Record<ProviderSlot, string> = {
  form: '申请表',
  licence: '营业执照',
  honour: '服务资质证明',
  honest: '信用截图',
  other: '其他材料',
};

/** A value for each of the five slots. */
export const byProviderSlot = <Value>(
  valueOf: (slot: ProviderSlot) => Value,
): Record<ProviderSlot, Value> => ({
  form: valueOf('form'),
  licence: valueOf('licence'),
  honour: valueOf('honour'),
  honest: valueOf('honest'),
  other: valueOf('other'),
});

export const PROVIDER_SLOTS = Object.keys(providerSlotLabels) as ProviderSlot[];

/** A child's id is its group's id and its position. Ids are stored, so only append. */
const group = (id: string, name: string, children: string[]): ProviderTypeGroup => ({
  id,
  name,
  children: children.map((child, index) => ({ id: `${id}-${index + 1}`, name: child })),
});

/** The types with which a park's own list starts. */
export const PROVIDER_TYPES: readonly ProviderTypeGroup[] = [
  group('research', '研发与生产', ['药物发现', '临床前研究', '临床试验', '委托生产']),
  group('testing', '检测与注册', ['检验检测', '计量校准', '验证与认证', '注册申报']),
  group('supply', '供应链', ['试剂耗材', '仪器设备', '冷链物流', '进出口代理']),
  group('facility', '工程与环保', ['洁净工程', '环评安评', '危废处置']),
  group('business', '企业服务', ['知识产权', '法律服务', '财税服务', '人力资源', '投融资']),
];

/** The groups that hold any of the ids, each with only those children. */
export const providerTypesOf = (
  ids: readonly string[],
  groups: readonly ListEntry[] = PROVIDER_TYPES,
): ProviderTypeGroup[] =>
  groups
    .map(({ children = [], ...parent }) => ({
      id: parent.id,
      name: parent.name,
      children: children.flatMap(({ id, name }) => (ids.includes(id) ? { id, name } : [])),
    }))
    .filter(({ children }) => children.length > 0);
