import { PAGE_SIZES, type Page } from '@biopark/domain/internal';
import { Search } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { TextInput } from '../../../foundation/inputs/TextInput.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Skeleton } from '../../../foundation/primitives/Skeleton.tsx';
import { FailureView } from '../../../foundation/primitives/StateView.tsx';
import type { ListProps, ListQuery } from '../../../patterns/list/listTypes.ts';
import { Pager } from '../../../patterns/list/Pager.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import { Flow, Vacant } from './siteStyles.ts';

export type SiteListQuery = ListQuery & { keyword?: string };

interface ListingProps<Row, Query extends SiteListQuery> {
  of: ListProps<Page<Row>, Query>;
  /** What the rows are, such as 政策. */
  noun: string;
  /** Names the search box. Without it there is none. */
  searchLabel?: string;
  children(rows: Row[]): ReactNode;
}

const SearchForm = styled.form`
  --bp-control-height: 42px;
  display: flex;
  gap: 8px;
  max-width: 520px;
  > :first-child {
    flex: 1;
    min-width: 0;
  }
`;

interface SearchBoxProps {
  label: string;
  keyword: string;
  onSearch(keyword: string): void;
  children: ReactNode;
}

function SearchBox({ label, keyword, onSearch, children }: SearchBoxProps) {
  const [typed, setTyped] = useState({ over: keyword, text: keyword });
  // What was typed over another keyword is dropped, as after the browser's Back.
  if (typed.over !== keyword) setTyped({ over: keyword, text: keyword });
  return (
    <SearchForm
      role="search"
      onSubmit={(event) => {
        event.preventDefault();
        onSearch(typed.text.trim());
      }}
    >
      <TextInput
        aria-label={label}
        placeholder={label}
        maxLength={100}
        value={typed.text}
        onValueChange={(text) => setTyped({ over: keyword, text })}
      />
      <Button type="submit" variant="primary" icon={<Search />}>
        搜索
      </Button>
      {children}
    </SearchForm>
  );
}

/** What the site's lists share: the search box, the states without rows, and the pager. */
export function Listing<Row, Query extends SiteListQuery>(props: ListingProps<Row, Query>) {
  const { noun, searchLabel, children } = props;
  const list = useListController(props.of);
  const { page, error, query } = list;
  const inForce = Object.keys(list.filters);
  const filtered = inForce.length > 0;
  const clear = () =>
    list.filter(Object.fromEntries(inForce.map((name) => [name, ''])) as Partial<Query>);
  return (
    <Flow aria-busy={list.loading}>
      {searchLabel && (filtered || page?.total !== 0) && (
        <SearchBox
          label={searchLabel}
          keyword={query.keyword ?? ''}
          onSearch={(keyword) => list.filter({ keyword } as Partial<Query>)}
        >
          {filtered && <Button onClick={clear}>查看全部</Button>}
        </SearchBox>
      )}
      {error ? (
        <FailureView error={error} onRetry={list.reload} />
      ) : !page ? (
        <Skeleton />
      ) : page.total === 0 ? (
        <Vacant>{filtered ? `没有找到相关${noun}` : `暂无${noun}`}</Vacant>
      ) : (
        children(page.rows)
      )}
      {page && page.total > Math.min(list.pageSize, ...PAGE_SIZES) && (
        <Pager label={noun} total={page.total} list={list} />
      )}
    </Flow>
  );
}
