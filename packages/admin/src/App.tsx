import { ApiError, type ApiClientOptions } from '@biopark/api-client';
import { BioparkProvider, type ThemeName } from '@biopark/ui';
import { QueryClientProvider } from '@tanstack/react-query';
import { useState } from 'react';
import { Navigate, Route, Routes } from 'react-router';
import { lazyScreen } from './routing/lazyScreen.ts';
import { ScreenBoundary } from './routing/ScreenBoundary.tsx';
import { ConnectionContext, createConnection } from './session/connection.ts';
import { SignedInApp } from './shell/SignedInApp.tsx';
import { useTheme } from './shell/useTheme.ts';

const LoginScreen = lazyScreen(
  async () => (await import('./accounts/LoginScreen.tsx')).LoginScreen,
);

export interface AppProps {
  client: Pick<ApiClientOptions, 'baseUrl' | 'adapter' | 'envelope'>;
  /** Until the user picks one. */
  defaultTheme?: ThemeName;
  now?(): Date;
}

/** An expired session opens the sign-in dialog, which says so itself. */
const isExpiry = (error: unknown) => error instanceof ApiError && error.kind === 'unauthenticated';

/** The whole admin, to be put inside a router. */
export function App({ client, defaultTheme, now }: AppProps) {
  const [connection] = useState(() => createConnection(client));
  const [theme, setTheme] = useTheme(defaultTheme);
  return (
    <ConnectionContext value={connection}>
      <QueryClientProvider client={connection.queries}>
        <BioparkProvider
          theme={theme}
          now={now}
          resolveFile={connection.api.files.view}
          isHandledByHost={isExpiry}
        >
          <Routes>
            <Route
              path="login"
              element={
                <ScreenBoundary>
                  <LoginScreen />
                </ScreenBoundary>
              }
            />
            <Route path="loginManage" element={<Navigate to="/login" replace />} />
            <Route path="*" element={<SignedInApp theme={theme} onThemeChange={setTheme} />} />
          </Routes>
        </BioparkProvider>
      </QueryClientProvider>
    </ConnectionContext>
  );
}
