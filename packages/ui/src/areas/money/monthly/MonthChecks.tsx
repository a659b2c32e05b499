import {
  billFamilies,
  FAR_FROM_LAST_MONTH,
  groupDigits,
  monthAfter,
  toFen,
  type BillingGap,
  type BillingMonth,
  type BillingOutlier,
} from '@biopark/domain/internal';
import { useState, type ReactNode } from 'react';
import { Dialog } from '../../../foundation/overlays/Dialog.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Inline, Muted } from '../../../foundation/primitives/layout.ts';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { ListCard, ListStrip } from '../../../patterns/list/listParts.tsx';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { PlainTable } from '../../../patterns/list/PlainTable.tsx';
import { gapGroupsOf, type GapGroup } from './gapGroups.ts';
import { PagedRows, PathLink, type LinkTo } from './monthlyParts.tsx';

interface CheckProps {
  report: BillingMonth;
  linkTo: LinkTo | undefined;
}

function concernedBy({ gaps }: GapGroup): string {
  const names = [...new Set(gaps.map(({ companyName, item }) => companyName ?? item))];
  return names.slice(0, 2).join('、') + (names.length > 2 ? ' 等' : '');
}

/** What is missing, a row for each kind. */
export function MonthGaps({ report, linkTo, toolbar }: CheckProps & { toolbar: ReactNode }) {
  const [openedId, open] = useState<string>();
  const groups = gapGroupsOf(report.gaps);
  const opened = groups.find(({ id }) => id === openedId);
  const mending = (mend: string, path: string) =>
    linkTo && (
      <PathLink linkTo={linkTo} path={path}>
        {mend}
      </PathLink>
    );
  const columns: Column<GapGroup>[] = [
    { id: 'label', header: '事项', cell: ({ label }) => <Tag tone="warning">{label}</Tag> },
    { id: 'count', header: '数量', kind: 'number', cell: ({ gaps }) => gaps.length },
    { id: 'concerned', header: '涉及', kind: 'prose', cell: concernedBy },
    { id: 'effect', header: '影响', kind: 'prose', cell: ({ effect }) => effect },
    {
      id: 'mend',
      header: '操作',
      cell: ({ id, label, mend, gaps: [first, ...others] }) => (
        <Inline>
          <Button variant="link" aria-label={`${label}明细`} onClick={() => open(id)}>
            明细
          </Button>
          {first && others.every(({ link }) => link === first.link) && mending(mend, first.link)}
        </Inline>
      ),
    },
  ];
  const gapColumns = (mend: string): Column<BillingGap>[] => [
    { id: 'companyName', header: '企业名称', kind: 'prose', cell: (gap) => gap.companyName },
    { id: 'item', header: '项目', cell: ({ item }) => item },
    { id: 'message', header: '说明', kind: 'prose', cell: ({ message }) => message },
    { id: 'mend', header: '操作', cell: ({ link }) => mending(mend, link) },
  ];
  return (
    <ListCard>
      <ListStrip>
        <Inline>
          <h2>待补齐</h2>
          <Muted>{groups.length > 0 ? `${report.gaps.length} 项` : '没有缺项'}</Muted>
        </Inline>
        <Inline>{toolbar}</Inline>
      </ListStrip>
      {groups.length > 0 && <PlainTable label="待补齐" columns={columns} rows={groups} />}
      {opened && (
        <Dialog title={opened.label} size="wide" onClose={() => open(undefined)}>
          <PagedRows label={opened.label} columns={gapColumns(opened.mend)} rows={opened.gaps} />
        </Dialog>
      )}
    </ListCard>
  );
}

function changeOf({ amount, lastAmount }: BillingOutlier): ReactNode {
  if (amount === null) return <Tag>本月没有账单</Tag>;
  const percent = Math.round((toFen(amount) / toFen(lastAmount) - 1) * 100);
  return <Tag tone="warning">{`${percent > 0 ? '+' : ''}${percent}%`}</Tag>;
}

/** What is far from last month. */
export function MonthOutliers({ report: { month, outliers }, linkTo }: CheckProps) {
  const { percent, fen } = FAR_FROM_LAST_MONTH;
  const columns: Column<BillingOutlier>[] = [
    {
      id: 'companyName',
      header: '企业名称',
      kind: 'prose',
      cell: ({ family, companyId, companyName }) => (
        <PathLink
          linkTo={linkTo}
          path={`/bill/${family}?companyId=${companyId}&startM=${monthAfter(month, -1)}&endM=${month}`}
        >
          {companyName}
        </PathLink>
      ),
    },
    { id: 'family', header: '账单类型', cell: ({ family }) => billFamilies[family].label },
    { id: 'item', header: '项目', cell: ({ item }) => item },
    {
      id: 'last',
      header: '上月（元）',
      kind: 'number',
      cell: (row) => groupDigits(row.lastAmount),
    },
    {
      id: 'amount',
      header: '本月（元）',
      kind: 'number',
      cell: ({ amount }) => amount && groupDigits(amount),
    },
    { id: 'change', header: '变化', kind: 'number', cell: changeOf },
  ];
  return (
    <ListCard>
      <ListStrip>
        <Inline>
          <h2>与上月相差较大</h2>
          <Muted>{outliers.length > 0 ? `${outliers.length} 项` : '没有'}</Muted>
        </Inline>
        <Muted>{`同一企业的同一项目，比上月增减 ${percent}% 及以上，且相差不少于 ${fen / 100} 元；不比较租金和会议室`}</Muted>
      </ListStrip>
      {outliers.length > 0 && (
        <PagedRows label="与上月相差较大" columns={columns} rows={outliers} />
      )}
    </ListCard>
  );
}
