import { X } from 'lucide-react';
import { styled } from 'styled-components';
import { Link } from '../../foundation/primitives/Link.tsx';
import { focusRing, NARROW, plainButton } from '../../foundation/theme/mixins.ts';
import { token } from '../../foundation/theme/tokens.ts';
import type { OpenPage } from './shellTypes.ts';

const Strip = styled.nav`
  position: relative;
  display: flex;
  gap: 4px;
  padding: 0 16px;
  overflow-x: auto;
  scrollbar-width: none;
  font-size: 13px;
  ${NARROW} {
    display: none;
  }
  > span {
    display: flex;
    align-items: center;
    gap: 4px;
    padding: 0 10px;
    border-radius: ${token.radius} ${token.radius} 0 0;
    color: ${token.textMuted};
    white-space: nowrap;
    &:hover {
      color: ${token.text};
    }
    &[data-active] {
      background: ${token.canvas};
      color: ${token.accent};
      font-weight: 500;
    }
  }
  a {
    color: inherit;
    line-height: 32px;
    text-decoration: none;
    ${focusRing}
  }
  button {
    ${plainButton}
    display: flex;
    margin-right: -6px;
    padding: 6px;
    border-radius: 4px;
    &:hover {
      background: ${token.border};
    }
  }
`;

/** Scrolls the strip alone: `scrollIntoView` would also move the host's page. */
function keepInView(tab: HTMLSpanElement | null) {
  // With the frame: measuring at once would lay the page out before its requests have left.
  requestAnimationFrame(() =>
    tab?.parentElement?.scrollTo({ left: tab.offsetLeft - tab.parentElement.clientWidth / 2 }),
  );
}

export const PageTabs = ({
  pages,
  activeId,
}: {
  pages: OpenPage[];
  activeId: string | undefined;
}) => (
  <Strip aria-label="已打开的页面">
    {pages.map(({ id, label, to, onClose }) => (
      <span
        key={id}
        ref={id === activeId ? keepInView : undefined}
        data-active={id === activeId || undefined}
      >
        <Link to={to} aria-current={id === activeId ? 'page' : undefined}>
          {label}
        </Link>
        {onClose && (
          <button type="button" aria-label={`关闭${label}`} onClick={() => onClose()}>
            <X size={12} />
          </button>
        )}
      </span>
    ))}
  </Strip>
);
