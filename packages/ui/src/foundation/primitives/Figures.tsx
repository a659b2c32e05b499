import { styled } from 'styled-components';
import { NARROW, tones, type Tone } from '../theme/mixins.ts';
import { ScopedList } from '../theme/scope.tsx';
import { token } from '../theme/tokens.ts';
import { useWording } from '../theme/wording.tsx';
import { orDash } from './orDash.tsx';

export interface FiguresProps {
  /** Names the group for screen readers. */
  label: string;
  /** The figures, in order. An undefined value shows as `--`. */
  items: { label: string; value: string | number | undefined; unit?: string; tone?: Tone }[];
}

const List = styled(ScopedList)`
  display: flex;
  flex-wrap: wrap;
  gap: 8px 24px;
  margin: 0;
  > div:not(:last-child) {
    padding-right: 24px;
    border-right: 1px solid ${token.border};
  }
  ${NARROW} {
    gap: 8px 20px;
    > div:not(:last-child) {
      padding: 0;
      border: 0;
    }
  }
  dt,
  small {
    color: ${token.textMuted};
    font-size: 12px;
    font-weight: 400;
  }
  dd {
    ${tones}
    margin: 0;
    font-size: 20px;
    font-weight: 600;
    line-height: 26px;
    white-space: nowrap;
    &[data-tone] {
      color: var(--tone);
    }
  }
  /* Seven sums still share one line. */
  &:has(> :nth-child(7)) {
    column-gap: 14px;
    > div:not(:last-child) {
      padding-right: 14px;
    }
    dd {
      font-size: 17px;
    }
  }
`;

/** A few headline numbers in a row. */
export function Figures({ label, items }: FiguresProps) {
  const say = useWording();
  return (
    <div role="group" aria-label={say(label)}>
      <List>
        {items.map(({ label: name, value, unit, tone }) => (
          <div key={name}>
            <dt>{say(name)}</dt>
            <dd data-tone={tone}>
              {orDash(value)} {unit && <small>{say(unit)}</small>}
            </dd>
          </div>
        ))}
      </List>
    </div>
  );
}
