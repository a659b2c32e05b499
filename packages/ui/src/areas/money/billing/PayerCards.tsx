import type { Page } from '@biopark/domain/internal';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Card, Spread } from '../../../foundation/primitives/layout.ts';
import { plainList } from '../../../foundation/theme/mixins.ts';
import { ListPlaceholder } from '../../../patterns/list/listParts.tsx';
import type { ListQuery } from '../../../patterns/list/listTypes.ts';
import { Pager } from '../../../patterns/list/Pager.tsx';
import type { ListController } from '../../../patterns/list/useListController.ts';

export const PayerCard = styled(Card)`
  display: grid;
  align-content: space-between;
  gap: 8px;
  overflow-wrap: anywhere;
  h2 {
    margin: 0;
    font-size: 15px;
    font-weight: 600;
  }
  strong {
    font-size: 22px;
    font-weight: 600;
  }
`;

const Cards = styled.ul`
  ${plainList}
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 320px), 1fr));
  gap: 12px;
`;

interface PayerCardsProps<Row, Query extends ListQuery> {
  list: ListController<Page<Row>, Query>;
  label: string;
  /** Shown while there is nothing to list. */
  hint: string;
  filtered?: boolean;
  /** A `PayerCard` for each row. */
  children: ReactNode;
}

/** A page of a company's own records, as cards that suit a phone. */
export function PayerCards<Row, Query extends ListQuery>({
  list,
  label,
  hint,
  filtered = false,
  children,
}: PayerCardsProps<Row, Query>) {
  if (!list.page?.rows.length)
    return (
      <Card>
        <ListPlaceholder list={list} filtered={filtered} hint={hint} />
      </Card>
    );
  return (
    <>
      <Cards aria-label={label}>{children}</Cards>
      <Spread>
        <Pager label={label} total={list.page.total} list={list} />
      </Spread>
    </>
  );
}
