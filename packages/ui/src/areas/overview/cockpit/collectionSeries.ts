import { collectedOf, uncollectedOf, type CollectionSums } from '@biopark/domain/internal';
import type { ChartSeries } from '../../../patterns/charts/series.ts';

export type CollectionMonth = CollectionSums & { id: string };

/** To be stacked: together they are what was asked for, and a surplus is in neither. */
export const collectionBars = (paid: string, unpaid: string): ChartSeries<CollectionMonth>[] => [
  { name: paid, unit: '元', value: (month) => Number(collectedOf(month)) },
  { name: unpaid, unit: '元', colour: 'warning', value: (month) => Number(uncollectedOf(month)) },
];
