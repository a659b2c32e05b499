import {
  OTHER_DISTRICT,
  SYNTHETIC_CITY,
  type AreaNode,
  type SettlementDetail,
} from '@biopark/domain/internal';

/** What follows a chosen node: nothing, an empty choice, or first the synthetic city. */
export function pathFrom({ id, children }: AreaNode): string[] {
  const [first] = children;
  if (!first) return [id];
  return first.id === SYNTHETIC_CITY ? [id, ...pathFrom(first)] : [id, ''];
}

/** The path down to the node with this id; empty if the tree has none. */
function pathTo(nodes: readonly AreaNode[], id: string): string[] {
  for (const node of nodes) {
    if (node.id === id) return pathFrom(node);
    const rest = pathTo(node.children, id);
    if (rest.length > 0) return [node.id, ...rest];
  }
  return [];
}

/** A stored area as a form's values. A district that the tree lacks comes back as typed. */
export function areaValuesOf(
  areas: readonly AreaNode[],
  { areaCode, cityCode, districtCode, areaName }: SettlementDetail,
): { area: string[]; districtName: string } {
  const area =
    [districtCode, cityCode, areaCode]
      .map((code) => pathTo(areas, code ?? ''))
      .find((path) => path.length > 0) ?? [];
  const [province = '', city = '', district] = area;
  if (district !== '') return { area, districtName: '' };
  const names = areaName.split(' / ').slice(city === SYNTHETIC_CITY ? 1 : 2);
  return { area: [province, city, OTHER_DISTRICT], districtName: names.join(' / ') };
}
