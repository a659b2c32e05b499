import type { Destination } from '@biopark/ui';
import { useHref, useNavigate } from 'react-router';
import { useRouteTable } from './routeTable.ts';

/** Makes the links that widgets take, from paths such as `/bill/water?pageNum=2`. */
export function useDestination(): (path: string) => Destination {
  const base = useHref('/').replace(/\/$/, '');
  const navigate = useNavigate();
  const { routeAt } = useRouteTable();
  return (path) => ({
    href: base + path,
    onOpen: () => void navigate(path),
    onApproach: () => routeAt(path.replace(/\?.*/, ''))?.screen.fetchAhead(),
  });
}
