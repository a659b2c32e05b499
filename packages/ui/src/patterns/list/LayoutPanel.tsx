import { styled } from 'styled-components';
import { Checkbox } from '../../foundation/inputs/Checkbox.tsx';
import { RadioGroup } from '../../foundation/inputs/RadioGroup.tsx';
import { Popover, type Anchored } from '../../foundation/overlays/Popover.tsx';
import { token, type Density } from '../../foundation/theme/tokens.ts';
import type { ListLayout } from './listTypes.ts';

interface LayoutPanelProps extends Anchored {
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

export function LayoutPanel({ columns, layout, onLayoutChange, ...anchored }: LayoutPanelProps) {
  const shown = columns.filter(({ id }) => !layout.hiddenColumns.includes(id));
  function show(id: string, visible: boolean) {
    const others = layout.hiddenColumns.filter((hidden) => hidden !== id);
    onLayoutChange({ ...layout, hiddenColumns: visible ? others : [...others, id] });
  }
  return (
    <Popover label="表格设置" {...anchored}>
      <Panel>
        <strong>行高</strong>
        <RadioGroup
          aria-label="行高"
          options={densities}
          value={layout.density}
          onValueChange={(density) => onLayoutChange({ ...layout, density: density as Density })}
        />
        <strong>显示的列</strong>
        {columns.map((column) => (
          <Checkbox
            key={column.id}
            value={shown.includes(column)}
            disabled={shown.length === 1 && shown.includes(column)}
            onValueChange={(visible) => show(column.id, visible)}
          >
            {column.header}
          </Checkbox>
        ))}
      </Panel>
    </Popover>
  );
}
