import { createContext, useCallback, useContext, type ReactNode } from 'react';
import type { inputTexts } from './inputTexts.ts';
import type { listTexts } from './listTexts.ts';

/** A built-in text that can be replaced. `{name}` stands for a value in it. */
export type WordingKey = (typeof listTexts)[number] | (typeof inputTexts)[number];

/** Replacements, keyed by the built-in text: `{ 企业名称: '客户名称', '共 {total} 条': '{total} 项' }`. */
export type Wording = { readonly [Key in WordingKey]?: string } & Readonly<Record<string, string>>;

export const WordingContext = createContext<Wording>({});

/** Gives the host's words for a text, with its `values` filled in, and anything else as it is. */
export function useWording() {
  const wording = useContext(WordingContext);
  return useCallback(
    <Text extends ReactNode>(
      text: Text,
      values?: Record<string, string | number>,
    ): Text | string => {
      if (typeof text !== 'string') return text;
      const worded = (Object.hasOwn(wording, text) ? wording[text] : text) ?? text;
      return typeof values === 'object'
        ? worded.replace(/\{(\w+)\}/g, (mark, name: string) => String(values[name] ?? mark))
        : worded;
    },
    [wording],
  );
}

export const Worded = ({ children }: { children: ReactNode }) => useWording()(children);

export type Say = ReturnType<typeof useWording>;
