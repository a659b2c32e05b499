import { entryName, type ListEntry } from '../../../core/lists/parkLists.ts';

/** A place's number. The specs' laboratories are 3 and 4 here, but 1 and 2 as a `LabType`. */
export type VisitPlace = number;

/** The specs' places. A park's own are in `ParkLists`. */
export const visitPlaceLabels: Record<VisitPlace, string> = {
  1: '孵化器',
  2: '生物医用材料协同创新中心',
  3: '国际生物医药平行实验室',
  4: '联合创新实验室',
};

export const describeVisitPlaces = (
  list: readonly ListEntry[],
  places: readonly VisitPlace[],
): string => places.map((place) => entryName(list, place)).join('、');
