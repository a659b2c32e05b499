import { styled } from 'styled-components';
import { Muted } from '../../foundation/primitives/layout.ts';
import { Link, type Destination } from '../../foundation/primitives/Link.tsx';
import { StateView } from '../../foundation/primitives/StateView.tsx';
import { textLink } from '../../foundation/primitives/textLink.ts';
import { plainList } from '../../foundation/theme/mixins.ts';
import { token } from '../../foundation/theme/tokens.ts';
import { chartColours, chartNumber, withUnit, type ChartColour } from './series.ts';

export interface RankedBar {
  id: string;
  label: string;
  value: number;
  /** After the value, such as `12 / 40 间`. */
  note?: string;
  /** @default 'accent' */
  colour?: ChartColour;
  /** Where its records are. */
  to?: Destination;
}

export interface RankedBarsProps {
  /** Names the list for screen readers. */
  label: string;
  /** Shown in this order. */
  bars: readonly RankedBar[];
  /** Of every value. With `%`, a full bar is 100; otherwise it is the largest value. @default none */
  unit?: string;
}

const List = styled.ol`
  ${plainList}
  display: grid;
  gap: 12px;
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 4px 12px;
    overflow-wrap: anywhere;
  }
  a {
    justify-self: start;
    ${textLink}
  }
  b {
    font-weight: 600;
  }
`;

const Track = styled.div`
  grid-column: 1 / -1;
  height: 6px;
  border-radius: 3px;
  background: ${token.surfaceHover};
  > div {
    height: 100%;
    border-radius: inherit;
  }
`;

/** Named amounts as horizontal bars. It is plain text and links, and loads no chart library. */
export function RankedBars({ label, bars, unit }: RankedBarsProps) {
  if (bars.length === 0) return <StateView state="empty" />;
  const full = Math.max(unit === '%' ? 100 : 0, ...bars.map(({ value }) => value)) || 1;
  return (
    <List aria-label={label}>
      {bars.map(({ id, label: name, value, note, colour = 'accent', to }) => (
        <li key={id}>
          {to ? <Link to={to}>{name}</Link> : <span>{name}</span>}
          <span>
            <b>{withUnit(chartNumber(value), unit)}</b> {note && <Muted>{note}</Muted>}
          </span>
          <Track aria-hidden>
            <div
              style={{
                width: `${(Math.max(0, value) / full) * 100}%`,
                background: chartColours[colour],
              }}
            />
          </Track>
        </li>
      ))}
    </List>
  );
}
