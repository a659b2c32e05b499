import type { CollectionSums } from '@biopark/domain/internal';
import type { ChartSeries } from '../../../patterns/charts/series.ts';

/** Null where nothing is due. Rounded down, so that 100% means all of it. */
const shareOf = (part: number, whole: number): number | null =>
  whole > 0 ? Math.floor((part * 1000) / whole) / 10 : null;

export const collectionShare = ({ received, receivable }: CollectionSums) =>
  shareOf(Number(received), Number(receivable));

export type CollectionMonth = CollectionSums & { id: string };

/** To be stacked: together they are what was billed. */
export const collectionBars = (paid: string, unpaid: string): ChartSeries<CollectionMonth>[] => [
  { name: paid, unit: '元', value: (month) => Number(month.received) },
  { name: unpaid, unit: '元', colour: 'warning', value: (month) => Number(month.outstanding) },
];
