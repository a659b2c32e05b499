import type { CSSProperties } from 'react';

/** What a host may put on a widget's outer element. */
export interface RootProps {
  /** Added to the outer element. @default none */
  className?: string;
  /** Set on the outer element. @default none */
  style?: CSSProperties;
  [attribute: `data-${string}`]: unknown;
}

export const rootOf = (props: RootProps): RootProps =>
  Object.fromEntries(
    Object.entries(props).filter(([name]) => /^(className$|style$|data-)/.test(name)),
  );
