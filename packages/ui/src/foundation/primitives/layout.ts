import { styled } from 'styled-components';
import { clampLines, visuallyHidden } from '../theme/mixins.ts';
import { ScopedDiv } from '../theme/scope.tsx';
import { token } from '../theme/tokens.ts';

export const Card = styled(ScopedDiv)`
  box-sizing: border-box;
  min-width: 0;
  padding: 16px;
  border: 1px solid ${token.border};
  border-radius: ${token.radiusLarge};
  background: ${token.surface};
  box-shadow: ${token.shadow};
`;

/** Children one above the other. */
export const Stack = styled(ScopedDiv)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 16px;
`;

/** Children side by side, wrapping where they must. */
export const Inline = styled(ScopedDiv)`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px;
`;

export const Spread = styled(Inline)`
  justify-content: space-between;
  gap: 8px 16px;
`;

export const Muted = styled.span`
  color: ${token.textMuted};
`;

export const ForScreenReaders = styled.span`
  ${visuallyHidden}
`;

export const TightStack = styled(Stack)`
  gap: 8px;
`;

/** The first lines of a long text in a cell. */
export const Excerpt = styled.div`
  ${clampLines(3)}
`;
