import {
  fromFen,
  groupDigits,
  lastPageOf,
  matchKey,
  monthTablesOf,
  toFen,
  type MonthReport,
} from '@biopark/domain/internal';
import { useMemo, useState, type ReactNode } from 'react';
import { TextInput } from '../../../foundation/inputs/TextInput.tsx';
import { Card, Inline, Muted } from '../../../foundation/primitives/layout.ts';
import { StateView } from '../../../foundation/primitives/StateView.tsx';
import { TabStrip } from '../../../foundation/primitives/TabStrip.tsx';
import { ListCard, ListStrip } from '../../../patterns/list/listParts.tsx';
import type { Column, Identified } from '../../../patterns/list/listTypes.ts';
import { Pager } from '../../../patterns/list/Pager.tsx';
import { PlainTable } from '../../../patterns/list/PlainTable.tsx';
import { Timeline } from '../../../patterns/workflow/Timeline.tsx';
import { figureColumns, leaseColumns } from './monthColumns.tsx';

type Tab = keyof ReturnType<typeof monthTablesOf> | 'rentRoll' | 'history';

interface PagedRowsProps<Row> {
  label: string;
  note: ReactNode;
  columns: Column<Row>[];
  rows: Row[];
  /** Lets the rows be searched. */
  companyOf?(row: Row): string;
}

/** The report comes whole, since every page of it would cost as much to work out. */
function PagedRows<Row extends Identified>(props: PagedRowsProps<Row>) {
  const { label, note, columns, rows, companyOf } = props;
  const [view, setView] = useState({ search: '', pageNum: 1, pageSize: 10 });
  const { search, pageSize } = view;
  const found = rows.filter((row) => matchKey(companyOf?.(row) ?? '').includes(matchKey(search)));
  const pageNum = Math.min(view.pageNum, lastPageOf(found.length, pageSize));
  return (
    <ListCard>
      <ListStrip>
        <Muted>单位：元。{note}</Muted>
        {companyOf && (
          <Inline>
            <TextInput
              aria-label="查找企业"
              placeholder="查找企业"
              value={search}
              onValueChange={(text) => setView({ ...view, search: text, pageNum: 1 })}
            />
          </Inline>
        )}
      </ListStrip>
      {found.length === 0 ? (
        <StateView state="empty" />
      ) : (
        <PlainTable
          label={label}
          columns={columns}
          rows={found.slice((pageNum - 1) * pageSize, pageNum * pageSize)}
        />
      )}
      {companyOf && found.length > 0 && (
        <ListStrip>
          <Pager
            label={label}
            total={found.length}
            list={{
              pageNum,
              pageSize,
              goTo: (target) => setView({ ...view, pageNum: target }),
              setPageSize: (size) => setView({ ...view, pageNum: 1, pageSize: size }),
            }}
          />
        </ListStrip>
      )}
    </ListCard>
  );
}

const notesOf = ({ total, rentRoll }: MonthReport): Record<Exclude<Tab, 'history'>, string> => ({
  families:
    '期初余额 + 应收 − 减免 + 滞纳金 − 实收 + 退款 = 期末余额，各项已含以前月份调整，不含押金',
  companies: '期末余额 = 期末未收 − 期末待退 − 期末预收，负数表示企业多付',
  rentRoll: `按合同算出的当月租金合计 ${groupDigits(fromFen(rentRoll.reduce((sum, { rent }) => sum + toFen(rent), 0)))}，与哪个月出账无关`,
  debts: `月末逾期合计 ${groupDigits(total.overdue)}，含押金和未推送的账单`,
  deposits: `月末在押 ${groupDigits(total.depositHeld)}，不计入应收和实收`,
  corrections: '结账后对已结账月份的更正、删除、冲销和补记，都计入第一个未结账的月份',
});

/** The sheets of the month's workbook, and its history, each under a tab. */
export function MonthTables({ report }: { report: MonthReport }) {
  const [tab, setTab] = useState<Tab>('families');
  const tables = useMemo(() => monthTablesOf(report), [report]);
  const tabOf = (id: keyof typeof tables) => ({ id, label: tables[id].title });

  function panel() {
    if (tab === 'history')
      return (
        <Card>
          {report.history.length > 0 ? (
            <Timeline entries={report.history} />
          ) : (
            <StateView state="empty" description="这个月还没有结过账" />
          )}
        </Card>
      );
    const note = notesOf(report)[tab];
    return tab === 'rentRoll' ? (
      <PagedRows
        key={tab}
        label="租金台账"
        note={note}
        columns={leaseColumns}
        rows={report.rentRoll}
        companyOf={({ companyName }) => companyName}
      />
    ) : (
      <PagedRows
        key={tab}
        label={tables[tab].title}
        note={note}
        columns={figureColumns(tables[tab])}
        rows={tables[tab].rows}
        companyOf={tab === 'families' ? undefined : ({ name }) => name}
      />
    );
  }

  return (
    <TabStrip<Tab>
      label="月结报表"
      value={tab}
      onValueChange={setTab}
      tabs={[
        tabOf('families'),
        tabOf('companies'),
        { id: 'rentRoll', label: '租金台账' },
        tabOf('debts'),
        tabOf('deposits'),
        { ...tabOf('corrections'), count: report.corrections.length },
        { id: 'history', label: '结账记录' },
      ]}
    >
      {panel()}
    </TabStrip>
  );
}
