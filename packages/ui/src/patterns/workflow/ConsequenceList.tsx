import type { Consequence } from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { Count } from '../../foundation/primitives/Count.tsx';
import { Muted } from '../../foundation/primitives/layout.ts';
import { focusRing, plainList } from '../../foundation/theme/mixins.ts';
import { token } from '../../foundation/theme/tokens.ts';

/** A group of up to this many entries starts open. */
const SHORT = 8;

const Frame = styled.div`
  border: 1px solid ${token.border};
  border-radius: ${token.radius};
  overflow: hidden;
  details + details {
    border-top: 1px solid ${token.border};
  }
  summary {
    padding: 6px 12px;
    background: ${token.surfaceMuted};
    font-weight: 500;
    cursor: pointer;
    ${focusRing}
    &:focus-visible {
      outline-offset: -2px;
    }
    > span {
      display: inline-block;
      margin-left: 8px;
    }
  }
  ul {
    ${plainList}
    padding: 4px 12px;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0 16px;
    padding: 4px 0;
    overflow-wrap: anywhere;
    /* In a confirmation or on a phone, the outcome goes under the name. */
    > :first-child {
      flex: 2 1 12em;
    }
    > :last-child {
      flex: 3 1 18em;
    }
  }
`;

/** What a change means for other records, by kind. Nothing shows for none; long groups start folded. */
export function ConsequenceList({ consequences }: { consequences: readonly Consequence[] }) {
  if (consequences.length === 0) return null;
  const kinds = [...new Set(consequences.map(({ kind }) => kind))];
  return (
    <Frame>
      {kinds.map((kind) => {
        const entries = consequences.filter((entry) => entry.kind === kind);
        return (
          <details key={kind} open={entries.length <= SHORT}>
            <summary>
              {kind}
              <Count value={entries.length} />
            </summary>
            <ul>
              {entries.map(({ name, outcome }, index) => (
                <li key={index}>
                  <span>{name}</span>
                  <Muted>{outcome}</Muted>
                </li>
              ))}
            </ul>
          </details>
        );
      })}
    </Frame>
  );
}
