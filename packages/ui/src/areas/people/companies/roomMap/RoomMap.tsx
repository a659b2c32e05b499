import {
  ENDING_SOON_DAYS,
  roomStateLabels,
  sumOfTallies,
  type Paging,
  type ParkRooms,
  type RoomState,
} from '@biopark/domain/internal';
import { useMemo, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { optionsOf } from '../../../../foundation/inputs/Select.tsx';
import { Button } from '../../../../foundation/primitives/Button.tsx';
import { Figures } from '../../../../foundation/primitives/Figures.tsx';
import { Card, Inline, Muted, Spread, Stack } from '../../../../foundation/primitives/layout.ts';
import { Skeleton } from '../../../../foundation/primitives/Skeleton.tsx';
import { FailureView, StateView } from '../../../../foundation/primitives/StateView.tsx';
import { onDemand } from '../../../../foundation/state/onDemand.tsx';
import { useControlled } from '../../../../foundation/state/useControlled.ts';
import { plainButton, tones } from '../../../../foundation/theme/mixins.ts';
import { token } from '../../../../foundation/theme/tokens.ts';
import { FilterBar } from '../../../../patterns/list/FilterBar.tsx';
import type { FilterField } from '../../../../patterns/list/filterFields.ts';
import { areaText, measuredArea, occupancyFigure, roomTones } from '../roomFacts.tsx';
import { BuildingCard } from './BuildingCard.tsx';
import { firstBuildings, mapView, type RoomMapQuery } from './mapView.ts';
import type { RoomLinkProps } from './RoomDetail.tsx';

const RoomDetail = onDemand(async () => (await import('./RoomDetail.tsx')).RoomDetail);

/** A large park is drawn in parts of about this many rooms. */
const ROOMS_AT_ONCE = 600;
const STATES = Object.keys(roomStateLabels) as RoomState[];

export interface RoomMapProps extends RoomLinkProps {
  /** Every building with its rooms. Undefined until the first answer. */
  park: ParkRooms | undefined;
  /** Shown in place of the map, with 重试. @default none */
  error?: unknown;
  /** Asks for the rooms again. */
  onReload?(): void;
  /** The filters, which the widget applies itself. @default held by the widget */
  query?: RoomMapQuery;
  /** Gets all the filters. */
  onQueryChange?(query: RoomMapQuery): void;
  /** Shown in a park without buildings, to lead to where they are added. @default none */
  emptyAction?: ReactNode;
}

const Buildings = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 500px), 1fr));
  gap: 16px;
`;

const StateButton = styled.button`
  ${plainButton}
  ${tones}
  display: inline-flex;
  align-items: center;
  gap: 6px;
  height: ${token.controlHeight};
  padding: 0 10px;
  border: 1px solid ${token.border};
  border-radius: ${token.radius};
  &::before {
    content: '';
    box-sizing: border-box;
    width: 12px;
    height: 12px;
    border: 1px solid var(--tone);
    border-radius: 3px;
    background: var(--tone-soft);
  }
  &[data-tone='neutral']::before {
    border-style: dashed;
    background: none;
  }
  &:hover,
  &[aria-pressed='true'] {
    border-color: var(--tone);
  }
  &[aria-pressed='true'] {
    background: var(--tone-soft);
  }
`;

const filtersOf = ({ buildings }: ParkRooms): FilterField<RoomMapQuery>[] => [
  { kind: 'text', name: 'keyword', label: '房号或企业' },
  {
    kind: 'select',
    name: 'region',
    label: '区域',
    options: optionsOf([...new Set(buildings.map(({ region }) => region))]),
  },
  {
    kind: 'select',
    name: 'buildingId',
    label: '楼栋',
    options: buildings.map(({ id, region, name }) => ({
      value: id,
      label: `${name}（${region}）`,
    })),
  },
];

/** Each building by floor: who holds a room and until when, and what is vacant. */
export function RoomMap(props: RoomMapProps) {
  const { park, error, onReload, linkToCompany, linkToLease, emptyAction } = props;
  const [query, setQuery] = useControlled<RoomMapQuery>(props.query, {}, props.onQueryChange);
  const { region, buildingId, keyword, state } = query;
  const [most, setMost] = useState(ROOMS_AT_ONCE);
  const [openId, setOpenId] = useState<string>();
  const view = useMemo(
    () => park && mapView(park, { region, buildingId, keyword, state }),
    [park, region, buildingId, keyword, state],
  );

  if (error || !park || !view)
    return <Card>{error ? <FailureView error={error} onRetry={onReload} /> : <Skeleton />}</Card>;
  if (park.buildings.length === 0)
    return (
      <Card>
        <StateView
          state="empty"
          description="园区还没有楼栋和房间，请在“楼栋与房间”中登记或导入"
          action={emptyAction}
        />
      </Card>
    );

  function filter(changes: RoomMapQuery) {
    setMost(ROOMS_AT_ONCE);
    setQuery({ ...query, ...changes });
  }
  const drawn = firstBuildings(view.shown, most);
  const tally = sumOfTallies(view.tallies);
  const next = view.shown[drawn.length];
  const opened = park.buildings.find(({ rooms }) => rooms.some(({ id }) => id === openId));
  const room = opened?.rooms.find(({ id }) => id === openId);

  return (
    <Stack>
      <FilterBar
        fields={filtersOf(park)}
        query={query}
        // Only 重置 names the order, and it clears the state too.
        onFilter={({ sortBy, sortOrder: _sortOrder, ...changes }: RoomMapQuery & Partial<Paging>) =>
          filter(sortBy === undefined ? changes : { ...changes, state: '' })
        }
      />
      <Card>
        <Spread>
          <Figures
            label="房态汇总"
            items={[
              occupancyFigure(tally),
              { label: '房间', value: tally.rooms, unit: '间' },
              { label: '总面积', value: measuredArea(tally), unit: '㎡' },
              {
                label: '已入驻面积',
                value: measuredArea(tally) && areaText(tally.takenArea),
                unit: '㎡',
              },
            ]}
          />
          <Inline role="group" aria-label="按状态筛选">
            {STATES.map((one) => (
              <StateButton
                key={one}
                type="button"
                data-tone={roomTones[one]}
                aria-pressed={one === state}
                onClick={() => filter({ state: one === state ? '' : one })}
              >
                {one === 'ending' ? `${ENDING_SOON_DAYS} 天内到期` : roomStateLabels[one]}{' '}
                <b>{view.counts[one]}</b>
              </StateButton>
            ))}
          </Inline>
        </Spread>
      </Card>
      {drawn.length === 0 ? (
        <Card>
          <StateView state="empty" description="没有符合条件的房间" />
        </Card>
      ) : (
        <Buildings>
          {drawn.map((building) => (
            <BuildingCard key={building.id} building={building} onOpen={setOpenId} />
          ))}
        </Buildings>
      )}
      {next && (
        <Inline>
          <Button
            onClick={() =>
              setMost(
                drawn.reduce(
                  (sum, { matching }) => sum + matching,
                  Math.max(ROOMS_AT_ONCE, next.matching),
                ),
              )
            }
          >
            显示更多楼栋
          </Button>
          <Muted>还有 {view.shown.length - drawn.length} 栋，也可以用上方的筛选直接查找</Muted>
        </Inline>
      )}
      {opened && room && (
        <RoomDetail
          building={opened}
          room={room}
          today={park.today}
          linkToCompany={linkToCompany}
          linkToLease={linkToLease}
          onClose={() => setOpenId(undefined)}
        />
      )}
    </Stack>
  );
}
