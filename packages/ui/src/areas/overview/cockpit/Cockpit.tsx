import {
  collectionRateOf,
  sumOfTallies,
  type ParkCollection,
  type ParkCredit,
  type ParkHazards,
  type ParkOccupancy,
} from '@biopark/domain/internal';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Skeleton } from '../../../foundation/primitives/Skeleton.tsx';
import { FailureView } from '../../../foundation/primitives/StateView.tsx';
import { ChartCard } from '../../../patterns/charts/ChartCard.tsx';
import { RankedBars } from '../../../patterns/charts/RankedBars.tsx';
import type { ChartSeries } from '../../../patterns/charts/series.ts';
import { Board, FigureTiles, Panel, type LinkToPath } from './boardParts.tsx';
import {
  cockpitFigures,
  CREDIT_FIGURE,
  HAZARDS_FIGURE,
  OCCUPANCY_FIGURES,
} from './cockpitFigures.ts';
import { collectionBars, type CollectionMonth } from './collectionSeries.ts';

/** Facts that load on their own, so that a slow or failed part leaves the others in view. */
export interface CockpitPart<Data> {
  data: Data | undefined;
  error?: unknown;
  onRetry?(): void;
}

export interface CockpitProps {
  /** Companies, and rooms by region. @default left out */
  occupancy?: CockpitPart<ParkOccupancy>;
  /** Twelve months of bills, and the arrears. */
  collection: CockpitPart<ParkCollection>;
  /** Open hazards by type. @default left out */
  hazards?: CockpitPart<ParkHazards>;
  /** The banks' offers by month. @default left out */
  credit?: CockpitPart<ParkCredit>;
  /** What waits for a decision, each with the app's path of its rows. @default left out */
  waiting?: CockpitPart<{ label: string; count: number; link: string }[]>;
  /** Makes the links from figures and bars to their rows. */
  linkTo: LinkToPath;
}

const WAITING_ROWS = 6;

/** A chart beside a ranking, in each row. */
const Grid = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
  gap: 12px;

  @media (max-width: 1023px) {
    grid-template-columns: minmax(0, 1fr);
  }
`;

const collectionSeries: ChartSeries<CollectionMonth>[] = [
  ...collectionBars('已收', '未收'),
  { name: '收缴率', unit: '%', kind: 'line', colour: 'info', value: collectionRateOf },
];

type RegionRooms = ParkOccupancy['regions'][number];

/** Square metres once every room has an area, and rooms until then. */
function roomSeries(regions: RegionRooms[]): ChartSeries<RegionRooms>[] {
  const byArea = sumOfTallies(regions).unmeasured === 0;
  const unit = byArea ? '㎡' : '间';
  const whole = (region: RegionRooms) => (byArea ? Number(region.area) : region.rooms);
  const taken = (region: RegionRooms) => (byArea ? Number(region.takenArea) : region.taken);
  return [
    { name: '已入驻', unit, value: taken },
    { name: '未入驻', unit, colour: 'neutral', value: (region) => whole(region) - taken(region) },
  ];
}

/** Short enough for the axis to name every region. */
const regionLabel = ({ id }: { id: string }) => id.replace('加速器', '加速');

const creditSeries: ChartSeries<ParkCredit['months'][number]>[] = [
  { name: '授信金额', unit: '万元', colour: 'info', value: ({ credit }) => Number(credit) },
];

/** The card of a part, or in its place a skeleton or the failure. */
function Loaded<Data>(props: {
  title: string;
  part: CockpitPart<Data> | undefined;
  children(data: Data, title: string): ReactNode;
}) {
  if (!props.part) return null;
  const { data, error, onRetry } = props.part;
  if (data && !error) return props.children(data, props.title);
  return (
    <Panel title={props.title}>
      {error ? <FailureView error={error} onRetry={onRetry} /> : <Skeleton />}
    </Panel>
  );
}

/** The park at a glance. Every figure and bar leads to its rows, where the user may see them. */
export function Cockpit({ occupancy, collection, hazards, credit, waiting, linkTo }: CockpitProps) {
  function rowLinks(pathOf: (id: string) => string) {
    const whole = linkTo(pathOf(''));
    return whole && (({ id }: { id: string }) => linkTo(pathOf(encodeURIComponent(id))) ?? whole);
  }
  const leftOut: string[] = [
    ...(occupancy ? [] : OCCUPANCY_FIGURES),
    ...(hazards ? [] : [HAZARDS_FIGURE]),
    ...(credit ? [] : [CREDIT_FIGURE]),
  ];
  const figures = cockpitFigures({
    occupancy: occupancy?.data,
    collection: collection.data,
    hazards: hazards?.data,
    credit: credit?.data,
  }).filter(({ label }) => !leftOut.includes(label));

  return (
    <Board>
      <FigureTiles figures={figures} linkTo={linkTo} />
      <Grid>
        <Loaded title="月度收缴" part={collection}>
          {({ months }, title) => (
            <ChartCard
              title={title}
              rows={months}
              series={collectionSeries}
              stacked
              linkOf={rowLinks((id) => `/arrears?view=collection&startM=${id}&endM=${id}`)}
            />
          )}
        </Loaded>
        <Loaded title="欠费最多的企业" part={collection}>
          {({ debtors }, title) => (
            <Panel title={title} to={linkTo('/arrears')}>
              <RankedBars
                label={title}
                unit="万元"
                bars={debtors.map(({ id, companyName, overdue }) => ({
                  id,
                  label: companyName,
                  value: Number(overdue) / 10_000,
                  colour: 'danger',
                  to: linkTo(`/arrears?companyId=${id}`),
                }))}
              />
            </Panel>
          )}
        </Loaded>

        <Loaded title="各区域入驻" part={occupancy}>
          {({ regions }, title) => (
            <ChartCard
              title={title}
              rows={regions}
              rowHeader="区域"
              labelOf={regionLabel}
              series={roomSeries(regions)}
              stacked
              linkOf={rowLinks((id) => `/roomMap?region=${encodeURIComponent(id)}`)}
            />
          )}
        </Loaded>
        <Loaded title="待办最多的事项" part={waiting}>
          {(queues, title) => (
            <Panel title={title} to={linkTo('/workbench')}>
              <RankedBars
                label={title}
                unit="项"
                bars={queues
                  .filter(({ count }) => count > 0)
                  .sort((a, b) => b.count - a.count)
                  .slice(0, WAITING_ROWS)
                  .map(({ label, count, link }) => ({
                    id: label,
                    label,
                    value: count,
                    to: linkTo(link),
                  }))}
              />
            </Panel>
          )}
        </Loaded>

        <Loaded title="授信金额（按申请月份）" part={credit}>
          {({ months }, title) => (
            <ChartCard
              title={title}
              rows={months}
              series={creditSeries}
              linkOf={rowLinks((id) => `/loansStatistics?startM=${id}&endM=${id}`)}
            />
          )}
        </Loaded>
        <Loaded title="待整改隐患的类型" part={hazards}>
          {({ types }, title) => (
            <Panel title={title} to={linkTo('/safetyRecordManage?stage=owed')}>
              <RankedBars
                label={title}
                unit="项"
                bars={types.map(({ id, owed, overdue }) => ({
                  id,
                  label: id || '未分类',
                  value: owed,
                  note: overdue > 0 ? `逾期 ${overdue}` : undefined,
                  colour: 'warning',
                  to: linkTo(`/safetyRecordManage?stage=owed&dangerType=${encodeURIComponent(id)}`),
                }))}
              />
            </Panel>
          )}
        </Loaded>
      </Grid>
    </Board>
  );
}
