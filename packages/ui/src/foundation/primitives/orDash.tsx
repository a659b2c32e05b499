import type { ReactNode } from 'react';
import { Muted } from './layout.ts';

/** `--` for an empty value. 0 is a value. */
export const orDash = (content: ReactNode): ReactNode =>
  content === null || content === undefined || content === '' || content === false ? (
    <Muted>--</Muted>
  ) : (
    content
  );
