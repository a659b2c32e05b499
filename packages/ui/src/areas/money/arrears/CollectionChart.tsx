import {
  fromFen,
  groupDigits,
  uncollectedOf,
  type CollectionReport,
} from '@biopark/domain/internal';
import { ChartPicture } from '../../../patterns/charts/ChartPicture.tsx';
import type { ChartSeries } from '../../../patterns/charts/series.ts';

type Month = CollectionReport['months'][number];

const inYuan = {
  unit: '元',
  format: (yuan: number) => groupDigits(fromFen(Math.round(yuan * 100))),
};

const series: ChartSeries<Month>[] = [
  { ...inYuan, name: '应收', colour: 'neutral', value: (month) => Number(month.receivable) },
  { ...inYuan, name: '已收', value: (month) => Number(month.received) },
  { ...inYuan, name: '未收', colour: 'warning', value: (month) => Number(uncollectedOf(month)) },
];

/** The picture only; the table beside it has the same figures for those who cannot see it. */
export const CollectionChart = ({ months }: { months: Month[] }) => (
  <ChartPicture
    description="各月应收、已收与未收的柱状图，数值见数据表"
    rows={months}
    series={series}
    labelOf={({ id }) => id}
  />
);
