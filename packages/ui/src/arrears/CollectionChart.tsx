import { fromFen, groupDigits, type CollectionReport } from '@biopark/domain';
import { Bar, BarChart, CartesianGrid, Legend, Tooltip, XAxis, YAxis } from 'recharts';
import { token } from '../theme/tokens.ts';

const series = [
  { key: 'receivable', name: '应收', fill: token.borderStrong },
  { key: 'received', name: '已收', fill: token.accent },
  { key: 'outstanding', name: '未收', fill: token.danger },
] as const;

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

const axisAmount = (yuan: number) =>
  Math.abs(yuan) >= 10_000 ? `${yuan / 10_000} 万` : String(yuan);
const seriesOrder = ({ dataKey }: { dataKey?: unknown }) =>
  series.findIndex(({ key }) => key === dataKey);

/** The picture only; the table beside it has the same figures for those who cannot see it. */
export function CollectionChart({ months }: { months: CollectionReport['months'] }) {
  const data = months.map((month) => ({
    id: month.id,
    ...Object.fromEntries(series.map(({ key }) => [key, Number(month[key])])),
  }));
  return (
    <div style={fullSize} role="img" aria-label="各月应收、已收与未收的柱状图，数值见数据表">
      <BarChart responsive style={fullSize} data={data} accessibilityLayer={false} barGap={2}>
        <CartesianGrid vertical={false} stroke={token.border} />
        <XAxis dataKey="id" {...axis} />
        <YAxis {...axis} axisLine={false} tickFormatter={axisAmount} />
        <Tooltip
          cursor={{ fill: token.surfaceHover }}
          contentStyle={panel}
          itemStyle={inText}
          itemSorter={seriesOrder}
          formatter={(yuan) => `${groupDigits(fromFen(Math.round(Number(yuan) * 100)))} 元`}
        />
        <Legend
          itemSorter={seriesOrder}
          iconType="circle"
          iconSize={8}
          formatter={(name: string) => <span style={inText}>{name}</span>}
        />
        {series.map(({ key, name, fill }) => (
          <Bar
            key={key}
            dataKey={key}
            name={name}
            fill={fill}
            maxBarSize={20}
            radius={[2, 2, 0, 0]}
            isAnimationActive={false}
          />
        ))}
      </BarChart>
    </div>
  );
}
