import { useState, type ComponentType, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Checkbox } from '../../foundation/inputs/Checkbox.tsx';
import { Inline } from '../../foundation/primitives/layout.ts';
import { TextLink, type Destination } from '../../foundation/primitives/Link.tsx';
import { Skeleton } from '../../foundation/primitives/Skeleton.tsx';
import { StateView } from '../../foundation/primitives/StateView.tsx';
import { onDemand } from '../../foundation/state/onDemand.tsx';
import { ListCard, ListStrip } from '../list/listParts.tsx';
import type { Column } from '../list/listTypes.ts';
import { PlainTable } from '../list/PlainTable.tsx';
import type { ChartPictureProps } from './ChartPicture.tsx';
import { textOf, type ChartSeries } from './series.ts';

const ChartPicture = onDemand(
  async () =>
    (await import('./ChartPicture.tsx')).ChartPicture as ComponentType<ChartPictureProps<unknown>>,
) as <Row>(props: ChartPictureProps<Row>) => ReactNode;

export interface ChartCardProps<Row> {
  /** The card's heading. */
  title: string;
  /** One for each place on the horizontal axis. Undefined shows a skeleton. */
  rows: readonly Row[] | undefined;
  /** The bars and lines, in the legend's order. */
  series: readonly ChartSeries<Row>[];
  /** Heads the table's first column. @default '月份' */
  rowHeader?: string;
  /** Names a row on the axis. @default its id */
  labelOf?(row: Row): string;
  /** Piles the bars of a row on each other. @default false */
  stacked?: boolean;
  /** Where a row's records are. A click on the chart goes there, and the table links to it. */
  linkOf?(row: Row): Destination;
  /** Beside the switch between chart and table. @default none */
  toolbar?: ReactNode;
}

/** Keeps the chart's room while its code loads. */
const Box = styled.div`
  height: 260px;
  padding: 0 16px 8px;
`;

const idOf = ({ id }: { id: string }) => id;

/** Bars and lines under a heading, with the same figures as a table one click away. */
export function ChartCard<Row extends { id: string }>({
  title,
  rows,
  series,
  rowHeader = '月份',
  labelOf = idOf,
  stacked = false,
  linkOf,
  toolbar,
}: ChartCardProps<Row>) {
  const [asTable, setAsTable] = useState(false);
  const columns: Column<Row>[] = [
    {
      id: '',
      header: rowHeader,
      cell: (row) => (linkOf ? <TextLink to={linkOf(row)}>{labelOf(row)}</TextLink> : labelOf(row)),
    },
    ...series.map((one): Column<Row> => ({
      id: one.name,
      header: one.unit ? `${one.name}（${one.unit}）` : one.name,
      kind: 'number',
      cell: (row) => textOf(one, row),
    })),
  ];

  function open(row: Row) {
    const destination = linkOf?.(row);
    if (destination?.onOpen) destination.onOpen();
    else if (destination) location.assign(destination.href);
  }

  function body() {
    if (!rows) return <Skeleton />;
    if (!rows.some((row) => series.some(({ value }) => value(row))))
      return <StateView state="empty" />;
    if (asTable) return <PlainTable label={`${title}数据表`} columns={columns} rows={rows} />;
    return (
      <Box>
        <ChartPicture
          description={`${title}的图表，数值见数据表`}
          rows={rows}
          series={series}
          labelOf={labelOf}
          stacked={stacked}
          onSelect={linkOf && open}
          onClose={() => setAsTable(true)}
        />
      </Box>
    );
  }

  return (
    <ListCard as="section" aria-label={title}>
      <ListStrip>
        <h2>{title}</h2>
        <Inline>
          {toolbar}
          <Checkbox value={asTable} onValueChange={setAsTable}>
            显示为数据表
          </Checkbox>
        </Inline>
      </ListStrip>
      {body()}
    </ListCard>
  );
}
