import { matchKey } from '@biopark/domain';
import { Search } from 'lucide-react';
import { useState, type KeyboardEvent } from 'react';
import { styled } from 'styled-components';
import { TextInput } from '../inputs/TextInput.tsx';
import { Dialog } from '../overlays/Dialog.tsx';
import { Muted, Stack } from '../primitives/layout.ts';
import { Link } from '../primitives/Link.tsx';
import { menuRow } from '../theme/mixins.ts';
import type { MenuGroup } from './shellTypes.ts';

const Results = styled.div`
  height: 264px;
  overflow: auto;
  a {
    ${menuRow}
    color: inherit;
    text-decoration: none;
    svg {
      width: 16px;
    }
    span {
      margin-left: auto;
    }
  }
`;

/** Enter in the box opens the first match; the arrow keys walk the others. */
function steer(event: KeyboardEvent<HTMLElement>) {
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('input, a')];
  const at = stops.indexOf(event.target as HTMLElement);
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step && !(event.key === 'Enter' && at === 0)) return;
  event.preventDefault();
  if (step) stops[at + step]?.focus();
  else stops[1]?.click();
}

export function ScreenSearch({ groups, onClose }: { groups: MenuGroup[]; onClose(): void }) {
  const [text, setText] = useState('');
  const matches = groups
    .flatMap(({ label: group = '', entries }) => entries.map((entry) => ({ ...entry, group })))
    .filter(({ label, group }) => matchKey(group + label).includes(matchKey(text)));
  return (
    <Dialog title="搜索页面" onClose={onClose}>
      <Stack onKeyDown={steer}>
        <TextInput
          autoFocus
          aria-label="页面名称"
          placeholder="输入页面名称，回车打开"
          suffix={<Search size={15} />}
          value={text}
          onValueChange={setText}
        />
        <Results onClick={onClose}>
          {matches.map(({ id, label, icon, group, to }) => (
            <Link key={id} to={to}>
              {icon}
              {label}
              <Muted>{group}</Muted>
            </Link>
          ))}
          {matches.length === 0 && <Muted>没有匹配的页面</Muted>}
        </Results>
      </Stack>
    </Dialog>
  );
}
