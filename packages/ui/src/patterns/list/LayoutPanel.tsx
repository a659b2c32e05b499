import { ArrowDown, ArrowUp, Pin } from 'lucide-react';
import { styled } from 'styled-components';
import { Checkbox } from '../../foundation/inputs/Checkbox.tsx';
import { RadioGroup } from '../../foundation/inputs/RadioGroup.tsx';
import { Popover, type Anchored } from '../../foundation/overlays/Popover.tsx';
import { Button } from '../../foundation/primitives/Button.tsx';
import { controlFrame } from '../../foundation/theme/mixins.ts';
import { token, type Density } from '../../foundation/theme/tokens.ts';
import { useWording } from '../../foundation/theme/wording.tsx';
import type { Identified, ListLayout } from './listTypes.ts';
import type { ListTable } from './useListTable.ts';

interface LayoutPanelProps extends Anchored {
  table: ListTable<Identified>['table'];
  columns: readonly { id: string; header: string }[];
  layout: ListLayout;
  onLayoutChange(layout: ListLayout): void;
}

const densities = [
  { value: 'comfortable', label: '舒适' },
  { value: 'compact', label: '紧凑' },
];

const Panel = styled.div`
  display: grid;
  gap: 6px;
  min-width: 160px;
  padding: 12px 16px;
  > strong {
    color: ${token.textMuted};
    font-size: 12px;
    font-weight: 500;
  }
`;

const Width = styled.input`
  ${controlFrame}
  width: 52px;
  min-height: 24px;
  margin-right: 4px;
  padding: 0 6px;
`;

const ColumnLine = styled.div`
  display: flex;
  align-items: center;

  > :first-child {
    margin-right: auto;
    padding-right: 12px;
  }

  && > button {
    width: 26px;
    height: 26px;

    &[aria-pressed='true'] {
      color: ${token.accent};
    }
  }
`;

export function LayoutPanel({
  table,
  columns,
  layout,
  onLayoutChange,
  ...anchored
}: LayoutPanelProps) {
  const say = useWording();
  const all = table.getAllLeafColumns();
  const lastShown = all.filter((column) => column.getIsVisible()).length === 1;

  function move(from: number, by: number) {
    const order = all.map(({ id }) => id);
    order.splice(from + by, 0, ...order.splice(from, 1));
    table.setColumnOrder(order);
  }

  function resize(id: string, text: string) {
    const width = Number.parseInt(text);
    if (width > 0)
      table.setColumnSizing((old) => ({ ...old, [id]: Math.min(Math.max(width, 40), 800) }));
    else table.getColumn(id)?.resetSize();
  }

  return (
    <Popover label="表格设置" {...anchored}>
      <Panel>
        <strong>{say('行高')}</strong>
        <RadioGroup
          aria-label="行高"
          options={densities}
          value={layout.density}
          onValueChange={(density) => onLayoutChange({ ...layout, density: density as Density })}
        />
        <strong>{say('显示的列')}</strong>
        {all.map((column, place) => {
          const header = say(columns.find(({ id }) => id === column.id)?.header ?? '');
          const width = layout.widths?.[column.id];
          return (
            <ColumnLine key={column.id}>
              <Checkbox
                value={column.getIsVisible()}
                disabled={lastShown && column.getIsVisible()}
                onValueChange={(visible) => column.toggleVisibility(visible)}
              >
                {header}
              </Checkbox>
              <Width
                key={width}
                type="text"
                inputMode="numeric"
                aria-label={say('{header}的列宽', { header })}
                placeholder={say('自动')}
                defaultValue={width}
                onBlur={({ target }) => resize(column.id, target.value)}
              />
              <Button
                variant="quiet"
                aria-label={say('前移{header}', { header })}
                icon={<ArrowUp />}
                disabled={place === 0}
                onClick={() => move(place, -1)}
              />
              <Button
                variant="quiet"
                aria-label={say('后移{header}', { header })}
                icon={<ArrowDown />}
                disabled={place === all.length - 1}
                onClick={() => move(place, 1)}
              />
              <Button
                variant="quiet"
                aria-label={say('固定{header}', { header })}
                aria-pressed={Boolean(column.getIsPinned())}
                icon={<Pin />}
                onClick={() => column.pin(column.getIsPinned() ? false : 'start')}
              />
            </ColumnLine>
          );
        })}
        <Button onClick={() => onLayoutChange({ hiddenColumns: [], density: layout.density })}>
          恢复默认的列
        </Button>
      </Panel>
    </Popover>
  );
}
