import { onDemand } from '@biopark/ui';
import { createElement } from 'react';
import type * as icons from './icons.ts';

export type IconName = keyof typeof icons;

const Gap = () => <svg aria-hidden />;

export const RouteIcon = onDemand<{ name: IconName }>(
  async () => {
    const all = await import('./icons.ts');
    return ({ name }) => createElement(all[name]);
  },
  { placeholder: Gap, onFailure: async () => Gap },
);
