import {
  formatInstant,
  queueLabels,
  type Instant,
  type Page,
  type PendingCounts,
  type Queue,
  type WorkItem,
  type WorkQuery,
} from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Count } from '../../../foundation/primitives/Count.tsx';
import { Card, Inline, TightStack } from '../../../foundation/primitives/layout.ts';
import { TextLink, type Destination } from '../../../foundation/primitives/Link.tsx';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { ToneIcon } from '../../../foundation/primitives/ToneIcon.tsx';
import { useEnvironment } from '../../../foundation/theme/environment.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { ListView } from '../../../patterns/list/ListView.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';

export interface WorkQueueProps extends ListProps<
  Page<WorkItem> & { counts: PendingCounts },
  WorkQuery
> {
  /** Where an item can be decided. */
  destinationOf(item: WorkItem): Destination;
}

const Kinds = styled(Inline)`
  gap: 6px;

  button {
    height: 28px;
    padding: 0 10px;
    border-color: ${token.border};
    border-radius: 14px;
    font-size: 13px;

    &[aria-pressed='true'] {
      border-color: ${token.accent};
      color: ${token.accent};
      font-weight: 600;
    }
  }
`;

/** From this many days on, the wait stands out. */
const LONG_DAYS = 3;

function waitOf(since: Instant, now: Date) {
  const minutes = Math.max(0, Math.floor((now.getTime() - Date.parse(since)) / 60_000));
  const days = Math.floor(minutes / 1440);
  const text =
    days > 0
      ? `${days} 天`
      : minutes >= 60
        ? `${Math.floor(minutes / 60)} 小时`
        : minutes > 0
          ? `${minutes} 分钟`
          : '刚刚';
  return (
    <span title={`自 ${formatInstant(since)}`}>
      {days >= LONG_DAYS ? <Tag tone="warning">{text}</Tag> : text}
    </span>
  );
}

/** All that waits for the user, the longest first. Each kind's count is its filter. */
export function WorkQueue(props: WorkQueueProps) {
  const list = useListController(props);
  const { now } = useEnvironment();
  const { queue: chosen } = list.query;
  const counts = Object.entries(list.page?.counts ?? {}) as [Queue, number][];
  const kinds = counts.filter(([queue, count]) => count > 0 || queue === chosen);
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  const columns: Column<WorkItem>[] = [
    {
      id: 'what',
      header: '事项',
      kind: 'prose',
      cell: (item) => <TextLink to={props.destinationOf(item)}>{item.what}</TextLink>,
    },
    { id: 'who', header: '来自', kind: 'prose', cell: (item) => item.who },
    { id: 'queue', header: '类型', cell: (item) => queueLabels[item.queue] },
    { id: 'since', header: '已等待', cell: (item) => waitOf(item.since, now()) },
  ];
  if (list.page && total === 0 && !chosen)
    return (
      <Card>
        <Inline>
          <ToneIcon tone="success" />
          没有等您处理的事项
        </Inline>
      </Card>
    );

  const filter = (queue: Queue | undefined, label: string, count: number) => (
    <Button key={label} aria-pressed={queue === chosen} onClick={() => list.filter({ queue })}>
      {label}
      <Count value={count} />
    </Button>
  );
  return (
    <TightStack>
      {kinds.length > (chosen ? 0 : 1) && (
        <Kinds role="group" aria-label="待办类型">
          {filter(undefined, '全部', total)}
          {kinds.map(([queue, count]) => filter(queue, queueLabels[queue], count))}
        </Kinds>
      )}
      <ListView list={list} label="待办事项" columns={columns} />
    </TightStack>
  );
}
