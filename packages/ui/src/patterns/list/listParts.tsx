import { styled } from 'styled-components';
import { Card, Spread } from '../../foundation/primitives/layout.ts';
import { Skeleton } from '../../foundation/primitives/Skeleton.tsx';
import { FailureView, StateView } from '../../foundation/primitives/StateView.tsx';
import { NARROW, SNUG } from '../../foundation/theme/mixins.ts';
import { ScopedDiv } from '../../foundation/theme/scope.tsx';
import { token } from '../../foundation/theme/tokens.ts';

/** Where its parent limits its height, the rows scroll between a fixed header and pager. */
export const ListFrame = styled(ScopedDiv)`
  display: flex;
  flex-direction: column;
  gap: 8px;
  min-height: min(100%, 440px);
  /* On a low screen the page scrolls too, or only a few rows would show. */
  max-height: max(100%, 560px);
  ${NARROW} {
    max-height: none;
  }

  @media print {
    display: block;
    max-height: none;
  }
`;

export const ListCard = styled(Card)`
  display: flex;
  flex-direction: column;
  min-height: 0;
  padding: 0;
`;

export const ListStrip = styled(Spread)`
  flex: none;
  padding: 8px 16px;

  @media print {
    button,
    nav {
      display: none;
    }
  }
  > * + :last-child {
    justify-content: flex-end;
    margin-left: auto;
  }
  /* A toolbar of six buttons or more stays beside the totals without its icons. */
  ${SNUG} {
    :has(> :nth-child(7)) > [data-variant='default']:not([data-square], [aria-busy]) > svg {
      display: none;
    }
  }
  h2 {
    margin: 0;
    font-size: 15px;
    font-weight: 600;
  }
  /* Over the last row's line, so that the pager has one whether or not the rows scroll. */
  &:last-child {
    position: relative;
    margin-top: -1px;
    border-top: 1px solid ${token.border};
  }
`;

interface ListPlaceholderProps {
  list: { page: { total: number } | undefined; error: unknown; reload: (() => void) | undefined };
  filtered?: boolean;
  /** Said when there are no rows at all. */
  hint?: string;
}

/** What a list shows while it has no rows: the failure, the skeleton, or 暂无数据. */
export function ListPlaceholder({
  list: { page, error, reload },
  filtered,
  hint,
}: ListPlaceholderProps) {
  if (error) return <FailureView error={error} onRetry={reload} />;
  if (!page || page.total > 0) return <Skeleton />;
  return (
    <StateView
      state="empty"
      description={filtered ? '没有符合条件的记录，可调整或重置筛选条件' : hint}
    />
  );
}
