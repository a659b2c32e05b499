import { formatInstant, type TimelineEntry } from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { Muted } from '../../foundation/primitives/layout.ts';
import { plainList } from '../../foundation/theme/mixins.ts';
import { token } from '../../foundation/theme/tokens.ts';
import { Worded } from '../../foundation/theme/wording.tsx';

const Steps = styled.ol`
  ${plainList}
  > li {
    position: relative;
    margin-left: 4px;
    padding-left: 18px;
    overflow-wrap: anywhere;
    white-space: pre-line;
    &::before {
      content: '';
      position: absolute;
      top: 7px;
      left: -4px;
      width: 8px;
      height: 8px;
      border-radius: 50%;
      background: ${token.accent};
    }
    &:not(:last-child) {
      padding-bottom: 12px;
      &::after {
        content: '';
        position: absolute;
        inset: 19px auto -3px -0.5px;
        border-left: 1px solid ${token.borderStrong};
      }
    }
  }
  b {
    margin-right: 12px;
    font-weight: 500;
  }
`;

/** Who did what to a record, oldest first. */
export const Timeline = ({ entries }: { entries: readonly TimelineEntry[] }) => (
  <Steps>
    {entries.map(({ at, actor, action, note }) => (
      <li key={`${at}${action}${note}`}>
        <b>
          <Worded>{action}</Worded>
        </b>
        <Muted>
          {actor} · {formatInstant(at)}
        </Muted>
        {note && <div>{note}</div>}
      </li>
    ))}
  </Steps>
);
