import { Skeleton, StateView } from '@biopark/ui';
import { useEffect } from 'react';

// Tools read the route table in Node, where there is no address.
const loadedAt = globalThis.location?.pathname;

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
