import type { Option } from '@biopark/domain/internal';
import { createContext } from 'react';
import type { Say } from '../../foundation/theme/wording.tsx';
import type { OutsideChange } from './mergeEdits.ts';

/** By the field's path, once a form has loaded a newer record. */
export const OutsideChanges = createContext<ReadonlyMap<string, OutsideChange> | undefined>(
  undefined,
);

const LONGEST_QUOTE = 60;

function inWords(value: unknown, options: readonly Option[] | undefined): string | undefined {
  if (typeof value === 'object' && value !== null && 'label' in value) return String(value.label);
  if (typeof value !== 'string' || value.length > LONGEST_QUOTE) return undefined;
  return options ? options.find((option) => option.value === value)?.label : value;
}

/** What a field says of another person's change to it. */
export function remarkOn(
  say: Say,
  { theirs, clashes }: OutsideChange,
  options?: readonly Option[],
): string {
  if (!clashes) return '此项已更新为他人修改后的内容';
  const words = inWords(theirs, options);
  return words
    ? say('他人已将此项改为“{value}”，这里保留的是您填写的', { value: say(words) })
    : '他人也修改了此项，这里保留的是您填写的';
}
