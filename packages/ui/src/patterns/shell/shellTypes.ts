import type { ReactNode } from 'react';
import type { Destination } from '../../foundation/primitives/Link.tsx';

export interface MenuEntry {
  id: string;
  label: string;
  icon: ReactNode;
  to: Destination;
  /** How many records wait there. */
  count?: number;
}

export interface MenuGroup {
  /** Entries of a group without a label stand at the top level. */
  label?: string;
  entries: MenuEntry[];
}

export interface OpenPage {
  id: string;
  label: string;
  to: Destination;
  /** Without it the tab cannot be closed. */
  onClose?(): void;
}
