/** The laboratories are 3 and 4 here, but 1 and 2 as a `LabType`. */
export type VisitPlace = 1 | 2 | 3 | 4;

export const VISIT_PLACES: readonly VisitPlace[] = [1, 2, 3, 4];

export const visitPlaceLabels: Record<VisitPlace, string> = {
  1: '孵化器',
  2: '生物医用材料协同创新中心',
  3: '国际生物医药平行实验室',
  4: '联合创新实验室',
};

export const describeVisitPlaces = (places: readonly VisitPlace[]): string =>
  places.map((place) => visitPlaceLabels[place] ?? '未知').join('、');
