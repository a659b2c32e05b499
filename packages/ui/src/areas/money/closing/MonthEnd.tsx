import {
  formatInstant,
  groupDigits,
  MAX_REOPENING_REASON_LENGTH,
  MONTH_MOVEMENTS,
  monthFigureLabels,
  monthStateLabels,
  type MonthClosing,
  type MonthQuery,
  type MonthReopening,
  type MonthReport,
} from '@biopark/domain/internal';
import { styled } from 'styled-components';
import type { Question } from '../../../foundation/feedback/feedback.ts';
import { Select } from '../../../foundation/inputs/Select.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Figures } from '../../../foundation/primitives/Figures.tsx';
import {
  Card,
  Inline,
  Muted,
  Spread,
  Stack,
  TightStack,
} from '../../../foundation/primitives/layout.ts';
import { TextLink, type Destination } from '../../../foundation/primitives/Link.tsx';
import { Skeleton } from '../../../foundation/primitives/Skeleton.tsx';
import { FailureView } from '../../../foundation/primitives/StateView.tsx';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { DownloadButton } from '../../../patterns/files/DownloadButton.tsx';
import { useActions } from '../../../patterns/workflow/useActions.tsx';
import { withReason } from '../../../patterns/workflow/withReason.tsx';
import { MonthTables } from './MonthTables.tsx';

export interface MonthEndProps {
  /** Undefined until the first answer. */
  report: MonthReport | undefined;
  /** The old report stays in view while a new one loads. @default false */
  loading?: boolean;
  /** Shown in place of the report, with 重试. @default none */
  error?: unknown;
  /** Asks for the same report again, also after a closing or reopening was refused. */
  onReload?(): void;
  /** Without a month, the server chooses. */
  filters: MonthQuery;
  /** Called with the month that the user chose. */
  onFilter(filters: MonthQuery): void;
  /** Without it there is no 结账. */
  onCloseMonth?(closing: MonthClosing): Promise<unknown>;
  /** Without it there is no 反结账. */
  onReopen?(reopening: MonthReopening): Promise<unknown>;
  /** Without it there is no 导出报表. */
  onExport?(query: MonthQuery): Promise<File>;
  /** Turns a path of the app into a link. Without it unfinished work has no links. */
  linkTo?(path: string): Destination | undefined;
}

type Month = MonthReport & { id: string };

const Page = styled(Stack)`
  gap: 12px;
`;

const MonthChoice = styled.div`
  width: 220px;
`;

const tones = { open: 'warning', closed: 'success', earlier: 'neutral' } as const;

const questionOf = ({ month, total, unfinished, months }: Month): Question => ({
  title: '结账',
  message: `确定为 ${month} 结账吗？`,
  detail: (
    <TightStack>
      <div>
        应收 {groupDigits(total.billed)} 元，实收 {groupDigits(total.received)} 元，期末余额{' '}
        {groupDigits(total.closing)} 元。结账后这个月的数字不再变化，之后的更正计入下个月。
      </div>
      {months.every(({ state }) => state !== 'closed') && (
        <div>这是第一次结账：更早的月份并入期初余额，以后须逐月结账。</div>
      )}
      {unfinished.map(({ message }) => (
        <Alert key={message} tone="warning">
          {message}
        </Alert>
      ))}
    </TightStack>
  ),
});

/** One month's figures and unfinished work, with closing, reopening and the month's workbook. */
export function MonthEnd(props: MonthEndProps) {
  const { loading = false, error, onReload, filters, onFilter } = props;
  const { onCloseMonth, onReopen, onExport, linkTo } = props;
  const report = error ? undefined : props.report;

  /** A refusal nearly always means that the report in view is out of date. */
  const reloadingIfRefused = (write: Promise<unknown>) =>
    write.catch((refusal: unknown) => {
      onReload?.();
      throw refusal;
    });

  const { buttons, dialogs } = useActions<Month>([
    onCloseMonth && {
      label: '结账',
      place: 'footer',
      when: ({ state, obstacle }) => state === 'open' && !obstacle,
      confirm: questionOf,
      async run({ month, stamp }) {
        await reloadingIfRefused(onCloseMonth({ month, stamp }));
        // Or the server's choice would move on to the next month that waits.
        if (!filters.month) onFilter({ month });
      },
      done: ({ month }) => `${month} 已结账`,
    },
    onReopen && {
      label: '反结账',
      place: 'footer',
      when: ({ state, obstacle }) => state === 'closed' && !obstacle,
      ...withReason<Month>(
        ({ month }) => ({
          verb: '反结账',
          title: '反结账',
          about: `${month} 将按现在的账单和收款重新计算，已导出的报表可能不再准确。只是更正账单或补记收款，不必反结账。`,
          final: true,
          maxLength: MAX_REOPENING_REASON_LENGTH,
        }),
        async ({ month, stamp }, reason) => {
          await reloadingIfRefused(onReopen({ month, stamp, reason }));
          if (!filters.month) onFilter({ month });
        },
      ),
    },
  ]);

  if (!report)
    return <Card>{error ? <FailureView error={error} onRetry={onReload} /> : <Skeleton />}</Card>;

  const { month, state, closed, obstacle, months, total, unfinished } = report;
  return (
    <Page aria-busy={loading}>
      <Card>
        <Page>
          <Spread>
            <Inline>
              <MonthChoice>
                <Select
                  aria-label="月份"
                  value={(loading && filters.month) || month}
                  options={months.map(({ id, state: its }) => ({
                    value: id,
                    label: its === 'closed' ? `${id}（${monthStateLabels[its]}）` : id,
                  }))}
                  onValueChange={(chosen) => onFilter({ month: chosen })}
                />
              </MonthChoice>
              <Tag tone={tones[state]}>{monthStateLabels[state]}</Tag>
              {closed && (
                <Muted>
                  {closed.by} · {formatInstant(closed.at)}
                </Muted>
              )}
            </Inline>
            <Inline>
              {onExport && (
                <DownloadButton fetchFile={() => onExport({ month })}>导出报表</DownloadButton>
              )}
              {buttons({ ...report, id: month })}
            </Inline>
          </Spread>
          <Figures
            label="当月汇总"
            items={MONTH_MOVEMENTS.map((figure) => ({
              label: `${figure === 'corrected' ? '其中' : ''}${monthFigureLabels[figure]}`,
              value: groupDigits(total[figure]),
              unit: '元',
            }))}
          />
          {obstacle && <Alert>{obstacle}</Alert>}
          {unfinished.map(({ message, link }) => {
            const to = linkTo?.(link);
            return (
              <Alert key={link} tone="warning">
                <Spread>
                  <span>{message}</span>
                  {to && <TextLink to={to}>去处理</TextLink>}
                </Spread>
              </Alert>
            );
          })}
        </Page>
      </Card>
      <MonthTables report={report} />
      {dialogs}
    </Page>
  );
}
