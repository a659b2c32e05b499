import {
  floorName,
  isRenewed,
  occupancyBasis,
  occupancyOf,
  roomStateLabels,
  vacantOf,
} from '@biopark/domain/internal';
import { memo, useState, type KeyboardEvent } from 'react';
import { styled } from 'styled-components';
import { Card, Muted } from '../../../../foundation/primitives/layout.ts';
import { NARROW, oneLine, plainButton, tones } from '../../../../foundation/theme/mixins.ts';
import { token } from '../../../../foundation/theme/tokens.ts';
import { areaText, measuredArea, roomTones } from '../roomFacts.tsx';
import type { BuildingView, StatedRoom } from './mapView.ts';

/** A building with more rooms on a floor takes the whole row. */
const MOST_IN_HALF = 4;

// One style block for all the tiles, which are plain elements: a map may hold thousands.
const Frame = styled(Card)`
  &[data-wide] {
    grid-column: 1 / -1;
  }
  [data-head] {
    display: flex;
    align-items: flex-end;
    justify-content: space-between;
    gap: 16px;
  }
  h2 {
    margin: 0;
    font-size: 16px;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  [data-head] span {
    font-size: 12px;
  }
  [data-head] > :last-child {
    flex: none;
    text-align: right;
  }
  [data-head] strong {
    display: block;
    font-size: 18px;
    font-weight: 600;
  }
  [data-bar] {
    height: 4px;
    margin: 10px 0 14px;
    overflow: hidden;
    border-radius: 2px;
    background: ${token.border};
    > div {
      height: 100%;
      background: ${token.accent};
    }
  }
  [data-floor] {
    display: grid;
    grid-template-columns: 36px minmax(0, 1fr);
    gap: 4px;
    margin-top: 6px;
    > span {
      padding-top: 7px;
      color: ${token.textMuted};
      font-size: 12px;
    }
    > div {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(106px, 1fr));
      gap: 6px;
    }
  }
  &:not([data-wide]) [data-floor] > div {
    grid-template-columns: repeat(${MOST_IN_HALF}, minmax(0, 1fr));
    ${NARROW} {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
  button {
    ${plainButton}
    ${tones}
    min-width: 0;
    padding: 5px 7px;
    border: 1px solid transparent;
    border-radius: ${token.radius};
    background: var(--tone-soft);
    font-size: 12px;
    line-height: 19px;
    text-align: left;
    print-color-adjust: exact;
    &[data-tone='neutral'] {
      border: 1px dashed ${token.borderStrong};
      background: none;
    }
    &:hover {
      border-color: var(--tone);
    }
    > * {
      ${oneLine} display: block;
    }
    > b {
      color: var(--tone);
      font-size: 13px;
      font-weight: 600;
    }
    > small {
      color: ${token.textMuted};
      font-size: inherit;
    }
    &[data-tone='warning'] > small,
    &[data-tone='info'] > small {
      color: var(--tone);
      font-weight: 500;
    }
  }
`;

/** A tile's last line, which tells the states apart without their colours. */
function termOf(room: StatedRoom): string {
  const { state, lease, nextLease, area } = room;
  if (state === 'free') return area ? `${areaText(area)} ㎡` : '未填面积';
  if (!lease) return nextLease ? `${nextLease.startDate} 起租` : '未关联合同';
  if (state === 'ending') return `${lease.endDate} 到期`;
  return `至 ${(isRenewed(room) ? nextLease : lease)?.endDate}`;
}

/** A building is one stop for Tab. The arrows go along a floor, and up and down. */
function moveFocus({ key, target, currentTarget }: KeyboardEvent<HTMLElement>): boolean {
  const floors = [...currentTarget.querySelectorAll('[data-floor]')].map((floor) => [
    ...floor.querySelectorAll('button'),
  ]);
  const row = floors.findIndex((tiles) => tiles.some((tile) => tile === target));
  const column = floors[row]?.findIndex((tile) => tile === target) ?? 0;
  const along = (step: number) => floors.flat()[floors.slice(0, row).flat().length + column + step];
  const across = (step: number) => floors[row + step]?.[column] ?? floors[row + step]?.at(-1);
  const next = {
    ArrowLeft: along(-1),
    ArrowRight: along(1),
    ArrowUp: across(-1),
    ArrowDown: across(1),
  }[key];
  next?.focus();
  return next !== undefined;
}

interface BuildingCardProps {
  building: BuildingView;
  onOpen(roomId: string): void;
}

export const BuildingCard = memo(function BuildingCard({ building, onOpen }: BuildingCardProps) {
  const { name, region, tally, floors, width } = building;
  const [focusedId, setFocusedId] = useState<string>();
  const rooms = floors.flatMap((floor) => floor.rooms);
  const stop = rooms.find(({ id }) => id === focusedId) ?? rooms[0];
  const [rate, area] = [occupancyOf(tally), measuredArea(tally)];
  const facts = [
    `区域 ${region}`,
    `${tally.rooms} 间`,
    area && `${area} ㎡`,
    `空置 ${vacantOf(tally)} 间`,
  ];

  return (
    <Frame
      role="group"
      aria-label={`${region} ${name}`}
      data-wide={width > MOST_IN_HALF || undefined}
      onKeyDown={(event) => moveFocus(event) && event.preventDefault()}
    >
      <div data-head>
        <div>
          <h2>{name}</h2>
          <Muted>{facts.filter(Boolean).join(' · ')}</Muted>
        </div>
        {rate !== null && (
          <div>
            <strong>{rate.toFixed(1)}%</strong>
            <Muted>入驻率{tally.unmeasured > 0 && `（${occupancyBasis(tally)}）`}</Muted>
          </div>
        )}
      </div>
      <div data-bar>
        <div style={{ width: `${rate ?? 0}%` }} />
      </div>
      {tally.rooms === 0 && <Muted>这栋楼还没有登记房间</Muted>}
      {floors.map(({ floor, rooms: tiles }) => (
        <div key={floor} data-floor role="group" aria-label={floorName(floor)}>
          <span aria-hidden>{floorName(floor).replace('地下', '负')}</span>
          <div>
            {tiles.map((room) => {
              const holder = (room.company ?? room.nextLease?.company)?.name;
              const state = roomStateLabels[room.state];
              return (
                <button
                  key={room.id}
                  type="button"
                  data-tone={roomTones[room.state]}
                  tabIndex={room === stop ? 0 : -1}
                  title={[room.number, state, holder, room.area && `${areaText(room.area)} ㎡`]
                    .filter(Boolean)
                    .join(' · ')}
                  onFocus={() => setFocusedId(room.id)}
                  onClick={() => onOpen(room.id)}
                >
                  <b>{room.number}</b> <span>{holder ?? state}</span> <small>{termOf(room)}</small>
                </button>
              );
            })}
          </div>
        </div>
      ))}
    </Frame>
  );
});
