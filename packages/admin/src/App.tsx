import { ApiError, type ApiClientOptions } from '@biopark/api-client';
import { isSitePath } from '@biopark/domain';
import { BioparkProvider, type Density, type ThemeName } from '@biopark/ui';
import { QueryClientProvider } from '@tanstack/react-query';
import { useState } from 'react';
import { Route, Routes, useLocation } from 'react-router';
import { entranceRoutes } from './accounts/routes.ts';
import { ScreenBoundary } from './routing/ScreenBoundary.tsx';
import { ConnectionContext, createConnection, type Connection } from './session/connection.ts';
import { SignedInApp } from './shell/SignedInApp.tsx';
import { useTheme } from './shell/useTheme.ts';
import { HandOver } from './website/HandOver.tsx';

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

/** The whole admin, to be put inside a router. */
export function App({ client, defaultTheme, density, now, ...props }: AppProps) {
  const [connection] = useState(() => props.connection ?? createConnection(client));
  const [theme, setTheme] = useTheme(defaultTheme);
  const onSite = isSitePath(useLocation().pathname);
  return (
    <ConnectionContext value={connection}>
      <QueryClientProvider client={connection.queries}>
        <BioparkProvider
          theme={theme}
          density={density}
          now={now}
          resolveFile={connection.api.files.view}
          isHandledByHost={isExpiry}
        >
          <Routes>
            {entranceRoutes.map((route) => (
              <Route
                key={route.path}
                path={route.path}
                element={
                  <ScreenBoundary>
                    <route.screen />
                  </ScreenBoundary>
                }
              />
            ))}
            <Route
              path="*"
              element={
                onSite ? <HandOver /> : <SignedInApp theme={theme} onThemeChange={setTheme} />
              }
            />
          </Routes>
        </BioparkProvider>
      </QueryClientProvider>
    </ConnectionContext>
  );
}
