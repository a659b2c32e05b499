/** Which of the two catalogues. */
export type CatalogueMark = 'device' | 'service';

export const CATALOGUE_MARKS: readonly CatalogueMark[] = ['device', 'service'];

export const catalogueLabels: Record<CatalogueMark, string> = { device: '设备', service: '服务' };

/** 1 to 3 are the service categories; 4 holds the equipment types. */
export type CatalogueTag = 1 | 2 | 3 | 4;

export const EQUIPMENT_TAG = 4;
export const SERVICE_TAGS: readonly CatalogueTag[] = [1, 2, 3];

export const catalogueTagLabels: Record<CatalogueTag, string> = {
  1: '研发服务',
  2: '检测与生产',
  3: '企业服务',
  4: '设备类型',
};

export const MAX_CATALOGUE_DETAIL = 1000;

/** Splits at commas of either width, 、 and semicolons; drops blanks and repeats. */
export const splitFunctionTags = (text: string): string[] => [
  ...new Set(
    text
      .split(/[,，、;；\n]/)
      .map((tag) => tag.trim())
      .filter(Boolean),
  ),
];
