import type { Destination } from '@biopark/ui';
import { useHref, useNavigate } from 'react-router';

/** Makes the links that widgets take, from paths such as `/bill/water?pageNum=2`. */
export function useDestination(): (path: string) => Destination {
  const base = useHref('/').replace(/\/$/, '');
  const navigate = useNavigate();
  return (path) => ({ href: base + path, onOpen: () => void navigate(path) });
}
