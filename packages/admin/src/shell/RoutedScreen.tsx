import { Button, ParkListsProvider, Screen, StateView } from '@biopark/ui';
import { memo } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { HOME, useRouteTable } from '../app/routing/routeTable.ts';
import { isOff, mayOpen, type RouteEntry } from '../app/routing/routeTypes.ts';
import { ScreenBoundary } from '../app/routing/ScreenBoundary.tsx';
import { useUser } from '../app/session/user.ts';
import { useRegionList } from '../app/session/useRegionList.ts';

/** The screen of a route, or the 403 or 404 page. */
export const RoutedScreen = memo(function RoutedScreen({
  route,
}: {
  route: RouteEntry | undefined;
}) {
  const user = useUser();
  const regions = useRegionList();
  const { routeAt } = useRouteTable();
  const navigate = useNavigate();
  const [search] = useSearchParams();

  const goHome = (
    <Button variant="primary" onClick={() => void navigate(`/${HOME}`)}>
      回到工作台
    </Button>
  );

  if (!route)
    return (
      <StateView state="notFound" description="地址可能有误，或该页面已被移除" action={goHome} />
    );
  if (!mayOpen(user, route))
    return (
      <StateView
        state="forbidden"
        description={
          isOff(user, route.module)
            ? '园区未启用这项功能，平台管理员可在园区设置中启用'
            : '当前账号没有这个页面的权限，如有需要请联系管理员'
        }
        action={goHome}
      />
    );

  // Only a known route's name is followed, never an address from the query.
  const back = routeAt(`/${search.get('lastHref')?.replace(/^\//, '')}`);
  const companyId = search.get('companyId');
  const goBack =
    back &&
    (() =>
      void navigate({
        pathname: `/${back.path}`,
        search: companyId ? `?${new URLSearchParams({ companyId })}` : '',
      }));

  return (
    <Screen key={route.path} title={route.title} namedByShell onBack={goBack}>
      <ScreenBoundary>
        <ParkListsProvider lists={regions}>
          <route.screen />
        </ParkListsProvider>
      </ScreenBoundary>
    </Screen>
  );
});
