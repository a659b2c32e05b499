import { useState } from 'react';
import { styled } from 'styled-components';
import { Inline } from '../primitives/layout.ts';
import { NARROW } from '../theme/mixins.ts';
import { token } from '../theme/tokens.ts';
import { Checkbox } from './Checkbox.tsx';
import type { ControlProps } from './control.ts';

interface CheckboxRowsProps extends ControlProps<string[]> {
  groups: readonly {
    id: string;
    name: string;
    children: readonly { id: string; name: string; disabled?: boolean }[];
  }[];
}

const Rows = styled.div`
  display: grid;
  gap: 8px;
  padding: 10px 12px;
  border: 1px solid ${token.border};
  border-radius: ${token.radius};
  &[data-invalid] {
    border-color: ${token.danger};
  }
  > div {
    display: grid;
    grid-template-columns: 6em minmax(0, 1fr);
    > span {
      color: ${token.textMuted};
    }
    > div {
      gap: 6px 20px;
    }
    ${NARROW} {
      grid-template-columns: minmax(0, 1fr);
    }
  }
`;

/** A row of checkboxes for each group. The value is the ticked children's ids. One that has vanished stays in view until it is unticked. */
export function CheckboxRows({
  groups,
  value,
  onValueChange,
  id,
  disabled,
  ...aria
}: CheckboxRowsProps) {
  const offered = groups.flatMap(({ children }) => children);
  const [atFirst] = useState(offered);
  const vanished = value
    .filter((ticked) => !offered.some((choice) => choice.id === ticked))
    .map((ticked) => ({
      id: ticked,
      name: `${atFirst.find((choice) => choice.id === ticked)?.name ?? '已删除的选项'}（请取消勾选）`,
    }));
  const shown: CheckboxRowsProps['groups'] =
    vanished.length > 0
      ? [...groups, { id: 'gone', name: '已不可选', children: vanished }]
      : groups;
  return (
    <Rows
      id={id}
      role="group"
      aria-label={aria['aria-label']}
      aria-labelledby={aria['aria-labelledby']}
      aria-describedby={aria['aria-describedby']}
      data-invalid={aria['aria-invalid'] || undefined}
    >
      {shown.map((group) => (
        <div key={group.id} role="group" aria-label={group.name}>
          <span>{group.name}</span>
          <Inline>
            {group.children.map((child) => (
              <Checkbox
                key={child.id}
                disabled={disabled || child.disabled}
                value={value.includes(child.id)}
                onValueChange={(ticked) =>
                  onValueChange(
                    ticked ? [...value, child.id] : value.filter((other) => other !== child.id),
                  )
                }
              >
                {child.name}
              </Checkbox>
            ))}
          </Inline>
        </div>
      ))}
    </Rows>
  );
}
