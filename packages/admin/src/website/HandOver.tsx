import { Skeleton, StateView } from '@biopark/ui';
import { useEffect } from 'react';

const loadedAt = location.pathname;

/**
 * The site and the admin are separate pages. When one's router reaches a path of the other, loading
 * the address anew brings the right page. Where that address gave this page, it would only loop.
 */
export function HandOver() {
  const moved = location.pathname !== loadedAt;
  useEffect(() => {
    if (moved) location.reload();
  }, [moved]);
  return moved ? <Skeleton /> : <StateView state="notFound" />;
}
