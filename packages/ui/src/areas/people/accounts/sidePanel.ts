import { styled } from 'styled-components';
import { Card } from '../../../foundation/primitives/layout.ts';
import { focusRing, NARROW, plainButton, plainList } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';

/** A panel of choices, and beside it the list that they filter. */
export const SideBySide = styled.div`
  display: grid;
  grid-template: minmax(0, 1fr) / auto minmax(0, 1fr);
  gap: 12px;
  height: 100%;
  ${NARROW} {
    grid-template: auto auto / minmax(0, 1fr);
    height: auto;
  }
`;

export const SidePanel = styled(Card)`
  display: flex;
  flex-direction: column;
  align-self: start;
  gap: 8px;
  max-height: 100%;
  padding: 12px 8px 8px;
  > h2 {
    margin: 0 8px;
    font-size: 15px;
    font-weight: 600;
  }
`;

export const SideChoices = styled.ul`
  ${plainList}
  overflow: auto;
  li > button[aria-pressed] {
    ${plainButton}
    ${focusRing}
    display: flex;
    justify-content: space-between;
    gap: 8px;
    width: 100%;
    padding: 8px;
    border-radius: ${token.radius};
    outline-offset: -2px;
    text-align: left;
    > span + span {
      flex: none;
      font-weight: 400;
    }
    &:hover {
      background: ${token.surfaceHover};
    }
    &[aria-pressed='true'] {
      background: ${token.accentSoft};
      color: ${token.accent};
      font-weight: 600;
    }
  }
`;
