import { groupDigits, matchKey, type BillingGap, type BillTally } from '@biopark/domain/internal';
import { useState } from 'react';
import { TextInput } from '../../../foundation/inputs/TextInput.tsx';
import { TextLink, type Destination } from '../../../foundation/primitives/Link.tsx';
import { StateView } from '../../../foundation/primitives/StateView.tsx';
import { ListStrip } from '../../../patterns/list/listParts.tsx';
import type { Column, Identified } from '../../../patterns/list/listTypes.ts';
import { Pager } from '../../../patterns/list/Pager.tsx';
import { PlainTable } from '../../../patterns/list/PlainTable.tsx';

export type LinkTo = (path: string) => Destination;

/** Without a host's links it is only its text. */
export const PathLink = ({
  linkTo,
  path,
  children,
}: {
  linkTo: LinkTo | undefined;
  path: string;
  children: string;
}) => (linkTo ? <TextLink to={linkTo(path)}>{children}</TextLink> : children);

export const describeTally = ({ count, amount }: BillTally): string =>
  `${count} 张，${groupDigits(amount)} 元`;

const PAGE_SIZE = 10;

/** Rows that came whole. Beyond one page they can be searched and paged. */
export function PagedRows<Row extends Identified & Pick<BillingGap, 'companyName' | 'item'>>({
  label,
  columns,
  rows,
}: {
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
}) {
  const [search, setSearch] = useState('');
  const [pageSize, setPageSize] = useState(PAGE_SIZE);
  const [wanted, goTo] = useState(1);
  if (rows.length <= PAGE_SIZE) return <PlainTable label={label} columns={columns} rows={rows} />;

  const key = matchKey(search);
  const found = rows.filter((row) =>
    matchKey(`${row.companyName ?? ''} ${row.item}`).includes(key),
  );
  const pageNum = Math.max(1, Math.min(wanted, Math.ceil(found.length / pageSize)));
  const page = found.slice((pageNum - 1) * pageSize, pageNum * pageSize);
  return (
    <div>
      {page.length > 0 ? (
        <PlainTable label={label} columns={columns} rows={page} />
      ) : (
        <StateView state="empty" description="没有符合条件的记录" />
      )}
      <ListStrip>
        <div>
          <TextInput
            aria-label={`在${label}中查找`}
            placeholder="查找企业或房间"
            value={search}
            onValueChange={setSearch}
          />
        </div>
        <Pager label={label} total={found.length} list={{ pageNum, pageSize, goTo, setPageSize }} />
      </ListStrip>
    </div>
  );
}
