/** The areas of the park that rooms and bills belong to. */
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
