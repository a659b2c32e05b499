import type { OpenPage } from '@biopark/ui';
import { useLocation, useNavigate } from 'react-router';
import { HOME } from '../app/routing/routeTable.ts';
import type { RouteEntry } from '../app/routing/routeTypes.ts';
import { useDestination } from '../app/routing/useDestination.ts';
import { useStored } from '../app/storage/useStored.ts';

/** The tab strip. A tab remembers its page's address, and with it the list's filters and page. */
export function useOpenPages(allowed: readonly RouteEntry[], current: RouteEntry | undefined) {
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const destination = useDestination();
  const [addresses = { [HOME]: `/${HOME}` }, setAddresses] = useStored<Record<string, string>>(
    'session',
    'openPages',
  );

  if (current && addresses[current.path] !== pathname + search)
    setAddresses({ ...addresses, [current.path]: pathname + search });

  function close(path: string) {
    const { [path]: _closed, ...others } = addresses;
    setAddresses(others);
    if (path === current?.path) void navigate(Object.values(others).at(-1) ?? `/${HOME}`);
  }

  const pages = Object.entries(addresses).flatMap(([path, address]): OpenPage[] => {
    const route = allowed.find((candidate) => candidate.path === path);
    return route
      ? [
          {
            id: path,
            label: route.title,
            to: destination(address),
            onClose: path === HOME ? undefined : () => close(path),
          },
        ]
      : [];
  });
  return {
    pages,
    destinationOf: ({ path }: RouteEntry) => destination(addresses[path] ?? `/${path}`),
  };
}
