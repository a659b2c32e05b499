import { Search } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { topDialog } from '../../foundation/overlays/topDialog.ts';
import { onDemand } from '../../foundation/state/onDemand.tsx';
import {
  NARROW,
  oneLine,
  plainButton,
  plainList,
  visuallyHidden,
} from '../../foundation/theme/mixins.ts';
import { token } from '../../foundation/theme/tokens.ts';
import type { SearchRecords } from './ScreenSearch.tsx';
import type { MenuGroup } from './shellTypes.ts';

const ScreenSearch = onDemand(async () => (await import('./ScreenSearch.tsx')).ScreenSearch);

interface TopBarProps {
  menuButton: ReactNode;
  breadcrumb: string[];
  description: ReactNode;
  groups: MenuGroup[];
  searchRecords: SearchRecords | undefined;
  /** At the right end. */
  children: ReactNode;
}

const Bar = styled.div`
  display: flex;
  align-items: center;
  gap: 8px;
  height: 48px;
  padding: 0 16px 0 12px;
  > nav {
    display: flex;
    flex: 1;
    align-items: baseline;
    gap: 16px;
    min-width: 0;

    small {
      ${oneLine}
      flex: 1;
      color: ${token.textMuted};
      font-size: 13px;

      ${NARROW} {
        display: none;
      }
    }
  }
  ol {
    ${plainList}
    ${oneLine}
    color: ${token.textMuted};
  }
  li {
    display: inline;
    & + li::before {
      content: '/';
      margin: 0 8px;
      color: ${token.borderStrong};
    }
    &:last-child {
      color: ${token.text};
      font-size: 16px;
      font-weight: 600;
    }
    ${NARROW} {
      &:not(:last-child),
      & + li::before {
        display: none;
      }
    }
  }
`;

const SearchButton = styled.button`
  ${plainButton}
  display: flex;
  align-items: center;
  gap: 8px;
  height: ${token.controlHeight};
  padding: 0 8px;
  border-radius: ${token.radius};
  background: ${token.canvas};
  color: ${token.textMuted};
  kbd {
    margin-left: 48px;
    font: inherit;
    font-size: 12px;
  }
  ${NARROW} {
    span {
      ${visuallyHidden}
    }
    kbd {
      display: none;
    }
  }
`;

export function TopBar({
  menuButton,
  breadcrumb,
  description,
  groups,
  searchRecords,
  children,
}: TopBarProps) {
  const [searching, setSearching] = useState(false);
  useEffect(() => {
    function press(event: KeyboardEvent) {
      // Not over a dialog: leaving the page would drop its input.
      if (
        event.key?.toLowerCase() !== 'k' ||
        event.isComposing ||
        !(event.ctrlKey || event.metaKey) ||
        topDialog()
      )
        return;
      event.preventDefault();
      setSearching(true);
    }
    document.addEventListener('keydown', press);
    return () => document.removeEventListener('keydown', press);
  }, []);

  return (
    <Bar>
      {menuButton}
      <nav aria-label="当前位置">
        <ol>
          {breadcrumb.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
        {description && <small>{description}</small>}
      </nav>
      <SearchButton type="button" onClick={() => setSearching(true)}>
        <Search size={15} />
        <span>{searchRecords ? '全局搜索' : '搜索页面'}</span>
        <kbd>Ctrl K</kbd>
      </SearchButton>
      {children}
      {searching && (
        <ScreenSearch
          groups={groups}
          searchRecords={searchRecords}
          onClose={() => setSearching(false)}
        />
      )}
    </Bar>
  );
}
