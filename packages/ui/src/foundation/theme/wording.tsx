import { createContext, useCallback, useContext, type ReactNode } from 'react';

/** Replacements, keyed by the built-in text: `{ 企业名称: '客户名称', 查询: '搜索' }`. */
export type Wording = Readonly<Record<string, string>>;

export const WordingContext = createContext<Wording>({});

/** Gives the host's words for a label, and anything else as it is. */
export function useWording() {
  const wording = useContext(WordingContext);
  return useCallback(
    <Text extends ReactNode>(text: Text): Text | string =>
      typeof text === 'string' && Object.hasOwn(wording, text) ? (wording[text] ?? text) : text,
    [wording],
  );
}

export const Worded = ({ children }: { children: ReactNode }) => useWording()(children);
