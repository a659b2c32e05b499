import { SYNTHETIC_CITY, type AreaNode } from '@biopark/domain';
import { areaList } from '@vant/area-data';

/** The four municipalities, Hong Kong and Macao. */
const DIRECT = /^(11|12|31|50|81|82)/;
/** 东莞, 中山, 儋州 and 嘉峪关. The data gives them townships, which are not districts. */
const WITHOUT_DISTRICTS = new Set(['441900', '442000', '460400', '620200']);

const nodesUnder = (
  list: Record<string, string>,
  prefix: string,
  childrenOf: (id: string, name: string) => AreaNode[] = () => [],
): AreaNode[] =>
  Object.entries(list)
    .filter(([id]) => id.startsWith(prefix))
    .map(([id, areaname]) => ({ id, areaname, children: childrenOf(id, areaname) }));

function citiesOf(province: string, areaname: string): AreaNode[] {
  const prefix = province.slice(0, 2);
  if (DIRECT.test(province))
    return [{ id: SYNTHETIC_CITY, areaname, children: nodesUnder(areaList.county_list, prefix) }];
  return nodesUnder(areaList.city_list, prefix, (city) =>
    WITHOUT_DISTRICTS.has(city) ? [] : nodesUnder(areaList.county_list, city.slice(0, 4)),
  );
}

let tree: AreaNode[] | undefined;

export const areaTree = (): AreaNode[] =>
  (tree ??= nodesUnder(areaList.province_list, '', citiesOf));

/** The codes to store for a path through the tree; undefined unless it ends at a leaf. */
export function areaCodesOf(path: readonly string[]) {
  let choices: AreaNode[] | undefined = areaTree();
  for (const code of path) choices = choices?.find(({ id }) => id === code)?.children;
  const [areaCode, city, districtCode = null] = path;
  if (!areaCode || !city || choices?.length !== 0) return undefined;
  const cityCode = city === SYNTHETIC_CITY ? `${districtCode?.slice(0, 4)}00` : city;
  return { areaCode, cityCode, districtCode };
}

/** Province, city and district by name. A municipality is named once. */
export const areaName = (province: string, city: string, district: string | null): string =>
  [
    areaList.province_list[province],
    !DIRECT.test(province) && areaList.city_list[city],
    district && areaList.county_list[district],
  ]
    .filter(Boolean)
    .join(' / ');
