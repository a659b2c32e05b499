import type { Page } from '@biopark/domain/internal';
import { Bookmark, RotateCw, Settings2 } from 'lucide-react';
import { useContext, useEffect, useState, type ReactNode } from 'react';
import type { MenuAction } from '../../foundation/overlays/Menu.tsx';
import { topDialog } from '../../foundation/overlays/topDialog.ts';
import { usePopup } from '../../foundation/overlays/usePopup.ts';
import { Button } from '../../foundation/primitives/Button.tsx';
import { ScreenTitle } from '../../foundation/primitives/screenTitle.ts';
import { onDemand } from '../../foundation/state/onDemand.tsx';
import { useWording } from '../../foundation/theme/wording.tsx';
import type { FilterField } from './filterFields.ts';
import type { Column, Identified, ListQuery } from './listTypes.ts';
import type { ListController } from './useListController.ts';
import type { ListTable } from './useListTable.ts';

const LayoutPanel = onDemand(async () => (await import('./LayoutPanel.tsx')).LayoutPanel);
const ViewsPanel = onDemand(async () => (await import('./ViewsPanel.tsx')).ViewsPanel);
const ListPrint = onDemand(async () => (await import('./ListPrint.tsx')).ListPrint);
const Menu = onDemand(async () => (await import('../../foundation/overlays/Menu.tsx')).Menu);

export interface ListToolsProps extends Pick<ListTable<Identified>, 'table' | 'shown'> {
  list: ListController<Page<Identified>, ListQuery>;
  label: string;
  columns: readonly Column<Identified>[];
  filters: readonly FilterField<ListQuery>[] | undefined;
  totals: ReactNode;
  more: MenuAction[];
}

/** What ends every list's toolbar: its rare actions, saved views, reload and table settings. */
export function ListTools({
  list,
  table,
  shown,
  label,
  columns,
  filters,
  totals,
  more,
}: ListToolsProps) {
  const say = useWording();
  const [rare, saved, settings] = [usePopup('menu'), usePopup('dialog'), usePopup('dialog')];
  // Counted, so that 打印 works again in a browser that never says when it has printed.
  const [printing, setPrinting] = useState(0);
  const startPrint = () => setPrinting((count) => count + 1);
  const ownsPage = useContext(ScreenTitle) !== undefined;
  const { anchor } = rare;

  useEffect(() => {
    function press(event: KeyboardEvent) {
      if (event.key !== 'p' || !(event.ctrlKey || event.metaKey) || event.defaultPrevented) return;
      const dialog = topDialog();
      if (dialog ? !dialog.contains(anchor.current) : !ownsPage) return;
      event.preventDefault();
      setPrinting((count) => count + 1);
    }
    document.addEventListener('keydown', press);
    return () => document.removeEventListener('keydown', press);
  }, [anchor, ownsPage]);

  return (
    <>
      <Button variant="quiet" {...rare.trigger}>
        更多
      </Button>
      {list.views && (
        <Button variant="quiet" aria-label="我的视图" icon={<Bookmark />} {...saved.trigger} />
      )}
      {list.reload && (
        <Button
          variant="quiet"
          aria-label="刷新"
          icon={<RotateCw />}
          busy={list.loading}
          onClick={() => list.reload?.()}
        />
      )}
      <Button variant="quiet" aria-label="表格设置" icon={<Settings2 />} {...settings.trigger} />
      {rare.popup && (
        <Menu
          {...rare.popup}
          label={say('更多')}
          actions={[...more, { label: '打印', run: startPrint }]}
        />
      )}
      {saved.popup && list.views && <ViewsPanel {...saved.popup} list={list} views={list.views} />}
      {settings.popup && (
        <LayoutPanel
          {...settings.popup}
          table={table}
          columns={columns}
          layout={list.layout}
          onLayoutChange={list.setLayout}
        />
      )}
      {printing > 0 && (
        <ListPrint
          key={printing}
          list={list}
          title={label}
          columns={shown.map((column) => ({ ...column, pin: undefined, width: undefined }))}
          filters={filters}
          totals={totals}
          onClose={() => setPrinting(0)}
        />
      )}
    </>
  );
}
