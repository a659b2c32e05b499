import type { CSSProperties } from 'react';

/** What a host may put on a widget's outer element. */
export interface RootProps {
  /** Added to the outer element. @default none */
  className?: string;
  /** Set on the outer element. @default none */
  style?: CSSProperties;
  [attribute: `data-${string}`]: unknown;
}

const ROOT = /^(className$|style$|data-)/;

export const rootOf = (props: RootProps): RootProps =>
  Object.fromEntries(Object.entries(props).filter(([name]) => ROOT.test(name)));

/** The props that `rootOf` leaves. */
export const withoutRoot = <Props extends RootProps>(props: Props) =>
  Object.fromEntries(Object.entries(props).filter(([name]) => !ROOT.test(name))) as Omit<
    Props,
    keyof RootProps
  >;
