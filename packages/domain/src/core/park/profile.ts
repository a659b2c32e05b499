import type { AccentShades } from './accentShades.ts';
import type { ParkModule } from './modules.ts';

/** Stands until a park has saved its own. */
export const DEFAULT_PARK_NAME = '生物医药园区';

/** The logo travels with every page's first answer, so it is kept small: four times its size on screen. */
export const LOGO_LIMITS = { width: 384, height: 128, bytes: 48 * 1024 };

/** How to reach the park. */
export interface ParkContacts {
  address: string | null;
  /** A person or a desk. */
  contactName: string | null;
  phone: string | null;
  email: string | null;
}

/** Who the park is. All of it is public. */
export interface ParkProfile extends ParkContacts {
  name: string;
  /** False while `name` is only the default. */
  named: boolean;
  /** A PNG as a data URL. */
  logo: string | null;
  /** As it was picked, such as `#1c59b4`. Null for the built-in colour. */
  accent: string | null;
  /** The tokens that follow from `accent`. */
  shades: AccentShades | null;
  modulesOff: ParkModule[];
  version: number;
}
