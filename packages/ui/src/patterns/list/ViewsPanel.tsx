import type { Page, SavedView } from '@biopark/domain/internal';
import { X } from 'lucide-react';
import { useState, type FormEvent } from 'react';
import { styled } from 'styled-components';
import { messageOf } from '../../foundation/feedback/failure.ts';
import { useFeedback } from '../../foundation/feedback/feedback.ts';
import { TextInput } from '../../foundation/inputs/TextInput.tsx';
import { Popover, type Anchored } from '../../foundation/overlays/Popover.tsx';
import { Alert } from '../../foundation/primitives/Alert.tsx';
import { Button } from '../../foundation/primitives/Button.tsx';
import { Muted, Spread, TightStack } from '../../foundation/primitives/layout.ts';
import { Skeleton } from '../../foundation/primitives/Skeleton.tsx';
import { useLoad } from '../../foundation/state/useLoad.ts';
import { useWording } from '../../foundation/theme/wording.tsx';
import type { Identified, ListQuery, ListViews } from './listTypes.ts';
import type { ListController } from './useListController.ts';

interface ViewsPanelProps extends Anchored {
  list: ListController<Page<Identified>, ListQuery>;
  views: ListViews;
}

const Panel = styled(TightStack)`
  width: 260px;
  padding: 12px 16px;

  form {
    display: flex;
    gap: 8px;
  }
`;

/** The user's saved views of a list: open one, delete one, or save what is shown. */
export function ViewsPanel({ list, views, ...anchored }: ViewsPanelProps) {
  const say = useWording();
  const { toast, attempt } = useFeedback();
  const { data, error, reload } = useLoad('', (signal) => views.load({ signal }));
  const [text, setText] = useState('');
  const name = text.trim();

  function open({ query, layout }: SavedView) {
    list.setLayout({
      ...list.layout,
      order: undefined,
      widths: undefined,
      pinned: undefined,
      ...layout,
    });
    list.show(query);
    anchored.onClose();
  }

  async function save(event: FormEvent) {
    event.preventDefault();
    if (!name) return toast('请输入视图名称', { tone: 'warning' });
    if (
      !(await attempt(() =>
        views.onSave({ name, query: list.filters as SavedView['query'], layout: list.layout }),
      ))
    )
      return;
    toast('视图已保存');
    anchored.onClose();
  }

  async function remove(view: SavedView) {
    if (!(await attempt(() => views.onDelete(view.name)))) return;
    reload();
    toast('视图已删除', {
      action: { label: '撤销', run: () => void attempt(() => views.onSave(view)).then(reload) },
    });
  }

  return (
    <Popover label="我的视图" placement="bottom start" {...anchored}>
      <Panel>
        {error ? (
          <Alert tone="danger">{say(messageOf(error))}</Alert>
        ) : (
          !data && <Skeleton lines={1} />
        )}
        {data?.length === 0 && <Muted>{say('把现在的筛选、排序和列存为视图，下次一点即开')}</Muted>}
        {data?.map((view) => (
          <Spread key={view.name}>
            <Button variant="link" onClick={() => open(view)}>
              {view.name}
            </Button>
            <Button
              variant="quiet"
              aria-label={say('删除视图 {name}', { name: view.name })}
              icon={<X />}
              onClick={() => remove(view)}
            />
          </Spread>
        ))}
        <form onSubmit={save}>
          <TextInput
            aria-label="视图名称"
            placeholder="视图名称"
            maxLength={20}
            value={text}
            onValueChange={setText}
          />
          <Button type="submit">
            {data?.some((view) => view.name === name) ? '覆盖' : '保存'}
          </Button>
        </form>
      </Panel>
    </Popover>
  );
}
