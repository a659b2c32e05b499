import { onDemand } from '@biopark/ui';
import { createElement } from 'react';
import type * as icons from './icons.ts';

export type IconName = keyof typeof icons;

/** Keeps an icon's room. */
export const ICON_GAP = <svg aria-hidden />;
const Gap = () => ICON_GAP;

export const RouteIcon = onDemand<{ name: IconName }>(
  async () => {
    const all = await import('./icons.ts');
    return ({ name }) => createElement(all[name]);
  },
  { placeholder: Gap, onFailure: async () => Gap },
);
