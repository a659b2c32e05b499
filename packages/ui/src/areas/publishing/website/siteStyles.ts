import { css, styled } from 'styled-components';
import { NARROW, plainList } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import { Go } from './siteLinks.tsx';

/** The accent on the dark bands, which are dark in both themes. */
export const GLOW = token.navAccent;

export const pageWidth = css`
  box-sizing: border-box;
  width: min(1200px, 100% - 64px);
  margin-inline: auto;
  ${NARROW} {
    width: calc(100% - 32px);
  }
`;

export const darkBand = css`
  --focus: ${GLOW};
  background:
    radial-gradient(60% 120% at 85% 30%, ${token.navActive}, transparent 70%), ${token.nav};
  color: ${token.navText};
`;

/** As many columns of at least `--tile` as fit. */
export const Tiles = styled.ul`
  ${plainList}
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(var(--tile, 320px), 100%), 1fr));
  gap: 24px;
  &[data-small] {
    --tile: 250px;
  }
  &[data-fit] {
    grid-template-columns: repeat(auto-fit, minmax(min(var(--tile, 320px), 100%), 1fr));
  }
  ${NARROW} {
    gap: 12px;
  }
`;

/** A card. A link in its heading covers all of it. */
export const Tile = styled.li`
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 10px;
  min-width: 0;
  padding: 24px;
  overflow: hidden;
  border: 1px solid ${token.border};
  border-radius: 14px;
  background: ${token.surface};
  color: ${token.text};
  transition:
    box-shadow 0.2s,
    border-color 0.2s;
  > :is(h2, h3) {
    font-size: 18px;
    a {
      outline: none;
      &::after {
        content: '';
        position: absolute;
        inset: 0;
      }
    }
  }
  > p {
    color: ${token.textMuted};
    font-size: 15px;
  }
  > [data-cover] {
    height: 168px;
    margin: -24px -24px 8px;
  }
  &:has(> :is(h2, h3) a:hover) {
    border-color: ${token.accent};
    box-shadow: ${token.shadowRaised};
  }
  &:has(> :is(h2, h3) a:focus-visible) {
    outline: 2px solid var(--focus);
    outline-offset: 2px;
  }
`;

export const IconBadge = styled.span`
  display: grid;
  flex: none;
  place-items: center;
  width: 48px;
  height: 48px;
  border-radius: 12px;
  background: ${token.accentSoft};
  color: ${token.accent};
  font-size: 20px;
  font-weight: 600;
`;

/** A line of small facts. */
export const Facts = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 14px;
  color: ${token.textMuted};
  font-size: 14px;
`;

/** A link that looks like a button. `glow` and `outline` are for the dark bands. */
export const Action = styled(Go)`
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: 8px;
  box-sizing: border-box;
  min-height: 46px;
  padding: 0 26px;
  border: 1px solid transparent;
  border-radius: 23px;
  background: ${token.accent};
  font-weight: 600;
  white-space: nowrap;
  && {
    color: ${token.onAccent};
  }
  &:hover {
    background: ${token.accentHover};
  }
  &&[data-variant='glow'] {
    background: ${GLOW};
    color: ${token.nav};
    &:hover {
      background: ${token.navAccentHover};
    }
  }
  &&[data-variant='outline'] {
    border-color: ${token.navTextMuted};
    background: none;
    color: ${token.navText};
    &:hover {
      background: ${token.navHover};
    }
  }
`;

export const MoreLink = styled(Go)`
  display: inline-flex;
  align-items: center;
  gap: 4px;
  font-size: 15px;
  white-space: nowrap;
  && {
    color: ${token.accent};
  }
  &:hover {
    text-decoration: underline;
  }
`;

/** What stands where nothing has been published. */
export const Vacant = styled.div`
  padding: 56px 24px;
  border: 1px dashed ${token.borderStrong};
  border-radius: 14px;
  color: ${token.textMuted};
  text-align: center;
`;

export const Flow = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 32px;
  ${NARROW} {
    gap: 20px;
  }
`;
