export { ChartCard, type ChartCardProps } from '../charts/ChartCard.tsx';
export { RankedBars, type RankedBar, type RankedBarsProps } from '../charts/RankedBars.tsx';
export { type ChartColour, type ChartSeries } from '../charts/series.ts';
export { LoanStatistics, type LoanStatisticsProps } from './LoanStatistics.tsx';
