import {
  groupDigits,
  occupancyBasis,
  occupancyOf,
  roomStateLabels,
  type RoomState,
  type RoomTally,
} from '@biopark/domain/internal';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import type { Tone } from '../../../foundation/theme/mixins.ts';

export const roomTones: Record<RoomState, Tone> = {
  taken: 'success',
  ending: 'warning',
  reserved: 'info',
  free: 'neutral',
};

export const roomStateTag = (state: RoomState) => (
  <Tag tone={roomTones[state]}>{roomStateLabels[state]}</Tag>
);

/** Square metres, without the unit and without idle zeros. */
export const areaText = (area: string | number): string =>
  groupDigits(String(Number(Number(area).toFixed(2))));

/** A tally's area, unless none of its rooms has one. */
export const measuredArea = (tally: RoomTally | undefined): string | undefined =>
  tally && tally.unmeasured < tally.rooms ? areaText(tally.area) : undefined;

export const occupancyFigure = (tally: RoomTally | undefined) => ({
  label: tally ? `入驻率（${occupancyBasis(tally)}）` : '入驻率',
  value: tally && occupancyOf(tally)?.toFixed(1),
  unit: '%',
});
