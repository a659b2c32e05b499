export const MAX_REGION_LENGTH = 30;

/** The specs' regions: those of the demo, of an upgraded park, and of widgets that are given none. */
export const REGIONS: readonly string[] = [
  'a',
  'b',
  'c',
  'd',
  'e',
  'f',
  'h',
  'k',
  '加速器一期',
  '加速器二期',
  'n',
  'w',
];
