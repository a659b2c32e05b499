import type { HTMLAttributes } from 'react';

/** A smaller line under a cell's value. The table's frame styles it. */
export const Under = (props: HTMLAttributes<HTMLElement>) => <small data-under {...props} />;
