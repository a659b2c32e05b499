import { ApiError, type ApiClientOptions } from '@biopark/api-client';
import { isSitePath } from '@biopark/domain/internal';
import { BioparkProvider, useFeedback, type Density, type ThemeName } from '@biopark/ui';
import { QueryClientProvider, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { matchPath, useLocation } from 'react-router';
import { ScreenBoundary } from './app/routing/ScreenBoundary.tsx';
import { ConnectionContext, createConnection, type Connection } from './app/session/connection.ts';
import { useTheme } from './app/storage/useTheme.ts';
import { entranceRoutes } from './areas/people/accounts/routes.ts';
import { HandOver } from './areas/publishing/website/HandOver.tsx';
import { SignedInApp } from './shell/SignedInApp.tsx';

export interface AppProps {
  client: Pick<ApiClientOptions, 'baseUrl' | 'adapter' | 'envelope'>;
  /** One that is already at work. Without it the app makes its own from `client`. */
  connection?: Connection;
  /** Until the user picks one. */
  defaultTheme?: ThemeName;
  density?: Density;
  now?(): Date;
}

/** An expired session opens the sign-in dialog, which says so itself. */
const isExpiry = (error: unknown) => error instanceof ApiError && error.kind === 'unauthenticated';

function TakeoverNotice() {
  const { toast } = useFeedback();
  useEffect(() => toast('登录账号已变更，本页已切换到新账号', { tone: 'warning' }), [toast]);
  return null;
}

/** The whole admin, to be put inside a router. */
export function App({ client, defaultTheme, density, now, ...props }: AppProps) {
  const [{ connection, takeovers }, setSession] = useState(() => ({
    connection: props.connection ?? createConnection(client),
    takeovers: 0,
  }));
  // Everything starts afresh for another user, so no form, question or toast is left to them.
  useEffect(
    () =>
      connection.onTakeover(() =>
        setSession({ connection: createConnection(client), takeovers: takeovers + 1 }),
      ),
    [client, connection, takeovers],
  );
  const [theme, setTheme] = useTheme(defaultTheme);
  const park = useQuery(connection.parkQuery, connection.queries).data;
  const { pathname } = useLocation();
  const entrance = entranceRoutes.find(({ path }) => matchPath(`/${path}`, pathname));
  return (
    <ConnectionContext key={takeovers} value={connection}>
      <QueryClientProvider client={connection.queries}>
        <BioparkProvider
          theme={theme}
          tokens={park?.profile.shades?.[theme]}
          parkName={park?.profile.named ? park.profile.name : undefined}
          density={density}
          now={now}
          resolveFile={connection.api.files.view}
          uploadFile={connection.api.files.upload}
          isHandledByHost={isExpiry}
        >
          {takeovers > 0 && <TakeoverNotice />}
          {entrance ? (
            <ScreenBoundary key={entrance.path}>
              <entrance.screen />
            </ScreenBoundary>
          ) : isSitePath(pathname) ? (
            <HandOver />
          ) : (
            <SignedInApp theme={theme} onThemeChange={setTheme} />
          )}
        </BioparkProvider>
      </QueryClientProvider>
    </ConnectionContext>
  );
}
