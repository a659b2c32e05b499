import { Bar, CartesianGrid, ComposedChart, Legend, Line, Tooltip, XAxis, YAxis } from 'recharts';
import { token } from '../../foundation/theme/tokens.ts';
import { axisNumber, chartColours, chartNumber, withUnit, type ChartSeries } from './series.ts';

export interface ChartPictureProps<Row> {
  /** What the picture shows, for those who cannot see it. */
  description: string;
  rows: readonly Row[];
  series: readonly ChartSeries<Row>[];
  labelOf(row: Row): string;
  stacked?: boolean;
  onSelect?(row: Row): void;
  onClose?(): void;
}

const axis = {
  tick: { fill: token.textMuted, fontSize: 12 },
  tickLine: false,
  stroke: token.border,
};
const panel = {
  background: token.surface,
  border: `1px solid ${token.border}`,
  borderRadius: token.radius,
};
const inText = { color: token.text };
const fullSize = { width: '100%', height: '100%' };

const isShare = ({ unit }: { unit?: string }) => unit === '%';

/** The picture only. It holds the chart library, so import it on demand. */
export function ChartPicture<Row>(props: ChartPictureProps<Row>) {
  const { description, rows, series, labelOf, stacked, onSelect } = props;
  const amounts = series.filter((one) => !isShare(one));
  const data = rows.map((row) => ({
    label: labelOf(row),
    ...Object.fromEntries(series.map(({ value }, place) => [place, value(row)])),
  }));
  const inOrder = ({ dataKey }: { dataKey?: unknown }) => Number(dataKey);

  function describe(value: unknown, name: unknown) {
    const { format = chartNumber, unit } = series.find((one) => one.name === name) ?? {};
    return withUnit(format(Number(value)), unit);
  }

  return (
    <div style={fullSize} role="img" aria-label={description}>
      <ComposedChart
        responsive
        style={{ ...fullSize, cursor: onSelect && 'pointer' }}
        data={data}
        accessibilityLayer={false}
        barGap={2}
        onClick={({ activeTooltipIndex }) => {
          const row = rows[Number(activeTooltipIndex ?? -1)];
          if (row) onSelect?.(row);
        }}
      >
        <CartesianGrid
          vertical={false}
          stroke={token.border}
          yAxisId={amounts.length > 0 ? 'amount' : 'share'}
        />
        <XAxis dataKey="label" minTickGap={16} {...axis} />
        {amounts.length > 0 && (
          <YAxis
            {...axis}
            yAxisId="amount"
            width="auto"
            axisLine={false}
            allowDecimals={false}
            tickFormatter={(value: number) => axisNumber(value, amounts[0]?.unit)}
          />
        )}
        {series.some(isShare) && (
          <YAxis
            {...axis}
            yAxisId="share"
            width="auto"
            axisLine={false}
            orientation={amounts.length > 0 ? 'right' : 'left'}
            domain={[0, 100]}
            unit="%"
          />
        )}
        <Tooltip
          cursor={{ stroke: token.borderStrong }}
          contentStyle={panel}
          itemStyle={inText}
          itemSorter={inOrder}
          formatter={describe}
        />
        <Legend
          itemSorter={inOrder}
          iconType="circle"
          iconSize={8}
          formatter={(name: string) => <span style={inText}>{name}</span>}
        />
        {series.map((one, place) => {
          const colour = chartColours[one.colour ?? 'accent'];
          const shared = {
            dataKey: String(place),
            name: one.name,
            yAxisId: isShare(one) ? 'share' : 'amount',
            isAnimationActive: false,
          };
          return one.kind === 'line' ? (
            <Line
              key={one.name}
              {...shared}
              stroke={colour}
              strokeWidth={2}
              dot={{ r: 3, fill: token.surface }}
            />
          ) : (
            <Bar
              key={one.name}
              {...shared}
              fill={colour}
              stackId={stacked ? 'all' : undefined}
              maxBarSize={stacked ? 28 : 20}
              radius={stacked ? 0 : [2, 2, 0, 0]}
            />
          );
        })}
      </ComposedChart>
    </div>
  );
}
