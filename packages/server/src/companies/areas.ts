import { areaList } from '@vant/area-data';

/** Province, city and district by name. A municipality is named once. */
export function areaName(province: string, city: string, district: string | null): string {
  const names = [
    areaList.province_list[province],
    areaList.city_list[city],
    district && areaList.county_list[district],
  ];
  return [...new Set(names.filter(Boolean))].join(' / ');
}
