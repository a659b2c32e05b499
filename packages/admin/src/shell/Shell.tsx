import {
  AppShell,
  Button,
  InboxButton,
  onDemand,
  StateView,
  type MenuGroup,
  type ThemeName,
} from '@biopark/ui';
import { KeyRound, LogOut, Moon, Sun } from 'lucide-react';
import { createElement, useEffect, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { productNameOf } from '../app/brand.ts';
import { ICON_GAP, RouteIcon } from '../app/routing/RouteIcon.tsx';
import { HOME } from '../app/routing/routeTable.ts';
import {
  isShut,
  isStaff,
  mayOpen,
  MENU_GROUPS,
  type RouteEntry,
} from '../app/routing/routeTypes.ts';
import { useLogout } from '../app/session/useLogout.ts';
import { useParkInfo } from '../app/session/useParkInfo.ts';
import { usePendingCounts, useUnreadCount } from '../app/session/usePendingCounts.ts';
import { useUser } from '../app/session/user.ts';
import { useStored } from '../app/storage/useStored.ts';
import { routes, routeTable } from '../routes.ts';
import { RoutedScreen } from './RoutedScreen.tsx';
import { TENANT_GROUPS, tenantGroupOf } from './tenantGroups.ts';
import { useFirstScreenShown } from './useFirstScreenShown.ts';
import { useOpenPages } from './useOpenPages.ts';
import { useRecordSearch } from './useRecordSearch.ts';

const PasswordDialog = onDemand(
  async () => (await import('../areas/people/accounts/PasswordDialog.tsx')).PasswordDialog,
);

const extras = () => import('./pageExtras.tsx');
const quietly = { onFailure: async () => () => null };
const FavouriteButton = onDemand(async () => (await extras()).FavouriteButton, quietly);
const PageNote = onDemand(async () => (await extras()).PageNote, quietly);

const formKit = () => import('./formKit.ts');

/** Made once, so that the menu sees which entries have not changed. */
const icons = new Map(
  routes.map((route) => [route, createElement(RouteIcon, { name: route.icon })]),
);

export interface ShellProps {
  theme: ThemeName;
  onThemeChange(theme: ThemeName): void;
}

export function Shell({ theme, onThemeChange }: ShellProps) {
  const user = useUser();
  const logout = useLogout();
  const navigate = useNavigate();
  const shown = useFirstScreenShown();
  useEffect(() => {
    // A dialog that then fails to load says so itself.
    if (shown && isStaff(user)) void formKit().catch(() => undefined);
  }, [shown, user]);
  const unread = useUnreadCount(shown);
  const counts = usePendingCounts(shown).data;
  const [collapsed = false, setCollapsed] = useStored<boolean>('preference', 'menuCollapsed');
  const [changingPassword, setChangingPassword] = useState(false);

  const route = routeTable.routeAt(useLocation().pathname);
  const allowed = routes.filter((candidate) => mayOpen(user, candidate));
  const offered = routeTable.menuRoutesFor(user);
  const current = allowed.find((candidate) => candidate === route);
  const { pages, destinationOf } = useOpenPages(allowed, current);
  const title = current?.title ?? (route ? '无权访问' : '页面不存在');
  const park = useParkInfo();
  const demo = park?.demo ? '演示环境：企业、人员与金额均为虚构数据' : undefined;
  const movedOut =
    user.movedOutOn && `企业已于 ${user.movedOutOn} 迁出园区，只能查看记录和缴清账单`;
  const dark = theme === 'dark';

  const groupOf = (entry: RouteEntry) => (isStaff(user) ? entry.group : tenantGroupOf(entry));
  const menu: MenuGroup[] = [undefined, ...(isStaff(user) ? MENU_GROUPS : TENANT_GROUPS)]
    .map((label) => ({
      label,
      entries: offered
        .filter((entry) => groupOf(entry) === label)
        .map((entry) => ({
          id: entry.path,
          label: entry.title,
          icon: shown ? icons.get(entry) : ICON_GAP,
          to: destinationOf(entry),
          count: entry.queue && counts?.[entry.queue.name],
        })),
    }))
    .filter(({ entries }) => entries.length > 0);

  return (
    <AppShell
      brand={park?.profile.name ?? ''}
      logo={park?.profile.logo}
      menu={menu}
      activeId={current?.path}
      breadcrumb={[current && groupOf(current), title].flatMap((step) => step ?? [])}
      description={shown && current && <PageNote path={current.path} />}
      openPages={pages}
      banner={demo}
      notice={movedOut ?? undefined}
      searchRecords={useRecordSearch()}
      collapsed={collapsed}
      onCollapsedChange={setCollapsed}
      tools={
        <>
          {shown && current && current.path !== HOME && offered.includes(current) && (
            <FavouriteButton path={current.path} />
          )}
          <InboxButton unread={unread} onOpen={() => void navigate('/inbox')} />
          <Button
            variant="quiet"
            aria-label={dark ? '切换到浅色主题' : '切换到深色主题'}
            icon={dark ? <Sun /> : <Moon />}
            onClick={() => onThemeChange(dark ? 'light' : 'dark')}
          />
        </>
      }
      account={{
        name: user.realname,
        detail: user.companyInfo?.name ?? user.roles.map(({ roleName }) => roleName).join('、'),
        actions: [
          { label: '修改密码', icon: <KeyRound />, run: () => setChangingPassword(true) },
          { label: '退出登录', icon: <LogOut />, run: logout },
        ],
      }}
    >
      <title>{`${title} - ${productNameOf(park?.profile)}`}</title>
      {!user.whetherPop &&
        (route && isShut(user, route) ? (
          <StateView state="forbidden" description="企业已迁出园区，不能再预约" />
        ) : (
          <RoutedScreen route={route} />
        ))}
      {(user.whetherPop || changingPassword) && (
        <PasswordDialog forced={user.whetherPop} onClose={() => setChangingPassword(false)} />
      )}
    </AppShell>
  );
}
