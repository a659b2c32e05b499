import { useState, type ComponentProps } from 'react';
import { CheckboxRows } from '../inputs/CheckboxRows.tsx';

/** `CheckboxRows` in which a ticked choice that has vanished stays in view until it is unticked. */
export function KeptChoices({ groups, ...control }: ComponentProps<typeof CheckboxRows>) {
  const offered = groups.flatMap(({ children }) => children);
  const [atFirst] = useState(offered);
  const children = control.value
    .filter((id) => !offered.some((choice) => choice.id === id))
    .map((id) => ({
      id,
      name: `${atFirst.find((choice) => choice.id === id)?.name ?? '已删除的选项'}（请取消勾选）`,
    }));
  const gone = children.length > 0 ? [{ id: 'gone', name: '已不可选', children }] : [];
  return <CheckboxRows {...control} groups={[...groups, ...gone]} />;
}
