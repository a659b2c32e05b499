import { themes, type LabChecklistTreeProps, type Tokens, type Wording } from '@biopark/ui';

export const PARK_NAME = '云栖智造园';

export const REGIONS = ['东区', '西区', '滨江中试基地'];

export const tokens: Tokens = {
  ...themes.light,
  canvas: '#f4f5fa',
  accent: '#3446c4',
  accentHover: '#27369c',
  accentSoft: '#ebedfc',
};

export const wording: Wording = {
  企业名称: '客户名称',
  查询: '筛选',
  未支付: '待缴',
  已支付: '已缴',
  '共 {total} 条': '合计 {total} 笔',
};

export const LAB_SERVICES: NonNullable<LabChecklistTreeProps['groups']> = [
  { label: '材料检测', flags: { tensile: '拉伸试验', fatigue: '疲劳试验', salt: '盐雾试验' } },
  { label: '快速打样', flags: { printing: '金属打印', milling: '五轴加工' } },
];

export const PASSWORD_RULE = {
  test: (password: string) => password.length >= 12,
  message: '密码至少 12 位',
};

export const CODE_LENGTH = 4;

export const DRAWINGS = { accept: ['dxf', 'pdf'], maxBytes: 2 * 1024 * 1024 };
