import type { CurrentUser } from '@biopark/domain/internal';
import { createContext, use } from 'react';
import { matchPath } from 'react-router';
import { isShut, mayOpen, type RouteEntry } from './routeTypes.ts';

export const HOME = 'workbench';

export function routeTableOf(
  routes: readonly RouteEntry[],
  aliases: Record<string, string[]> = {},
) {
  const names = routes.flatMap((route) =>
    [route.path, ...(aliases[route.path] ?? [])].map((name) => ({
      name: `/${name}`.toLowerCase(),
      route,
    })),
  );
  return {
    /** Whatever the letters' case. Only names with a parameter pay for compiling a pattern. */
    routeAt(pathname: string): RouteEntry | undefined {
      const wanted = pathname.toLowerCase().replace(/\/+$/, '');
      return names.find(({ name }) =>
        name.includes(':') ? matchPath(name, wanted) : name === wanted,
      )?.route;
    },
    /** The routes that the user's menu offers. */
    menuRoutesFor: (user: CurrentUser): RouteEntry[] =>
      routes.filter(
        (route) =>
          mayOpen(user, route) &&
          !isShut(user, route) &&
          (route.inMenu?.(user) ?? !route.path.includes(':')),
      ),
  };
}

/** The table imports every screen, so a screen gets it from here. */
export const RouteTableContext = createContext(routeTableOf([]));

export const useRouteTable = () => use(RouteTableContext);
