import type { ParkListName } from '../../../core/lists/parkLists.ts';
import { MAX_REGION_LENGTH } from '../../../core/text/regions.ts';

export const MAX_ENTRY_NAME_LENGTH = MAX_REGION_LENGTH;

interface ParkListKind {
  label: string;
  /** What an entry is called at each depth. */
  levels: readonly [string, ...string[]];
  /** Where its values are chosen. */
  usedIn: string;
  example: string;
}

export const parkListKinds: Record<ParkListName, ParkListKind> = {
  regions: { label: '区域', levels: ['区域'], usedIn: '楼栋、账单和区域负责人', example: '东区' },
  labs: {
    label: '实验室',
    levels: ['实验室', '分组', '服务项目'],
    usedIn: '实验室预约',
    example: '公共分析实验室',
  },
  visitPlaces: { label: '参观地点', levels: ['参观地点'], usedIn: '参观预约', example: '展厅' },
  providerTypes: {
    label: '服务商类型',
    levels: ['大类', '服务类型'],
    usedIn: '服务商申请和名录',
    example: '检测与注册',
  },
  propertyTypes: {
    label: '物业服务类型',
    levels: ['服务类型'],
    usedIn: '物业服务需求',
    example: '保洁',
  },
  supplyTypes: {
    label: '供应链服务类型',
    levels: ['服务类型'],
    usedIn: '供应链服务需求',
    example: '集中采购',
  },
};

export const PARK_LIST_NAMES = /* @__PURE__ */ Object.keys(parkListKinds) as ParkListName[];

/** The names in a text that has one a line. */
export const entryNamesIn = (text: string): string[] =>
  text
    .split(/[\r\n]+/)
    .map((name) => name.trim())
    .filter(Boolean);
