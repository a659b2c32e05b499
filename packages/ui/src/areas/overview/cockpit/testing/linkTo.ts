import type { LinkToPath } from '../boardParts.tsx';

/** For a user who may open everything but the safety records. */
export const linkTo: LinkToPath = (path) =>
  path.startsWith('/safety') ? undefined : { href: `#${path}`, onOpen: () => undefined };
