import { OTHER_DISTRICT, SYNTHETIC_CITY, type AreaNode } from '@biopark/domain/internal';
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

/** The nodes that a path leads to; undefined if it leaves the tree. */
function choicesAfter(path: readonly string[]): AreaNode[] | undefined {
  let choices: AreaNode[] | undefined = areaTree();
  for (const code of path) choices = choices?.find(({ id }) => id === code)?.children;
  return choices;
}

/**
 * What to store for a path through the tree; undefined unless it ends at a leaf or in a typed
 * district. The names go with the codes, since the data drops districts that are abolished.
 */
export function areaColumnsOf(path: readonly string[], typedDistrict?: string) {
  const [areaCode, city, last = null] = path;
  const typed = last === OTHER_DISTRICT;
  const complete = typed
    ? typedDistrict && choicesAfter(path.slice(0, 2))?.length
    : choicesAfter(path)?.length === 0;
  if (!areaCode || !city || !complete) return undefined;
  const districtCode = typed ? null : last;
  const direct = city === SYNTHETIC_CITY;
  const cityCode = direct ? `${districtCode?.slice(0, 4) ?? `${areaCode.slice(0, 2)}01`}00` : city;
  const names = [
    areaList.province_list[areaCode],
    !direct && areaList.city_list[city],
    typed ? typedDistrict : districtCode && areaList.county_list[districtCode],
  ];
  return { areaCode, cityCode, districtCode, areaName: names.filter(Boolean).join(' / ') };
}
