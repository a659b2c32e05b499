import { matchKey } from '@biopark/domain/internal';
import { FileText, Search } from 'lucide-react';
import { useState, type KeyboardEvent } from 'react';
import { styled } from 'styled-components';
import { messageOf } from '../../foundation/feedback/failure.ts';
import { TextInput } from '../../foundation/inputs/TextInput.tsx';
import { Dialog } from '../../foundation/overlays/Dialog.tsx';
import { Muted, Stack } from '../../foundation/primitives/layout.ts';
import { Link, type Destination } from '../../foundation/primitives/Link.tsx';
import { useLoad } from '../../foundation/state/useLoad.ts';
import { menuRow, oneLine } from '../../foundation/theme/mixins.ts';
import type { MenuGroup } from './shellTypes.ts';

/** Finds records by what the user has typed. `note` says what kind each is. */
export type SearchRecords = (
  text: string,
  options: { signal: AbortSignal },
) => Promise<{ id: string; label: string; note: string; to: Destination }[]>;

interface ScreenSearchProps {
  groups: MenuGroup[];
  searchRecords: SearchRecords | undefined;
  onClose(): void;
}

const Results = styled.div`
  height: min(360px, 50vh);
  overflow: auto;

  a {
    ${menuRow}
    color: inherit;
    text-decoration: none;

    svg {
      flex: none;
      width: 16px;
    }

    > span:first-of-type {
      flex: 1;
      ${oneLine}
    }
  }

  [role='status'] {
    display: block;
    padding: 6px 10px;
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

export function ScreenSearch({ groups, searchRecords, onClose }: ScreenSearchProps) {
  const [text, setText] = useState('');
  const keyword = text.trim();
  const asks = searchRecords !== undefined && keyword !== '';
  const records = useLoad(keyword, async (signal) =>
    asks ? searchRecords(keyword, { signal }) : [],
  );

  const screens = groups
    .flatMap(({ label: note = '', entries }) => entries.map((entry) => ({ ...entry, note })))
    .filter(({ label, note }) => matchKey(note + label).includes(matchKey(text)));
  // Records found for earlier text are hidden, or Enter could open one of them.
  const found = (!records.loading && records.data) || [];
  const hits = [...screens, ...found.map((record) => ({ ...record, icon: <FileText /> }))];

  function status() {
    if (asks && records.loading) return '正在搜索…';
    if (records.error) return `未能搜索记录：${messageOf(records.error)}`;
    return hits.length === 0 && '没有匹配的结果';
  }

  return (
    <Dialog title={searchRecords ? '搜索' : '搜索页面'} onClose={onClose}>
      <Stack onKeyDown={steer}>
        <TextInput
          autoFocus
          aria-label={searchRecords ? '关键字' : '页面名称'}
          placeholder={`输入${searchRecords ? '页面、企业、姓名、电话、房间、车牌或单号' : '页面名称'}，回车打开`}
          maxLength={100}
          suffix={<Search size={15} />}
          value={text}
          onValueChange={setText}
        />
        <Results>
          <div onClick={onClose}>
            {hits.map(({ id, label, icon, note, to }) => (
              <Link key={id} to={to}>
                {icon}
                <span>{label}</span>
                <Muted>{note}</Muted>
              </Link>
            ))}
          </div>
          <Muted role="status">{status()}</Muted>
        </Results>
      </Stack>
    </Dialog>
  );
}
