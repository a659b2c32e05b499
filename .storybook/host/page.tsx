import { App, type AppProps } from '@biopark/admin';
import { createApiClient, tokenStorage, type ApiClient } from '@biopark/api-client';
import { DEMO_PASSWORD } from '@biopark/server/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { MemoryRouter } from 'react-router';
import { backendAdapter, type Faults } from './backendAdapter.ts';
import { openBrowserPark } from './browserPark.ts';
import { storyClock } from './clock.ts';

interface PageArgs {
  /** The address below the app's base, with its query. */
  path: string;
  /** The demo account that is signed in; empty for a visitor. */
  account: string;
}

/** A story's `parameters` may hold these. */
interface PageParameters extends Faults {
  /** Changes the data before the page opens, through clients that are signed in as demo accounts. */
  arrange?(as: (account: string) => Promise<ApiClient>): Promise<unknown>;
}

export type PageStory = StoryObj<PageArgs> & { parameters?: PageParameters };

export async function openPark({ account }: PageArgs, { arrange, ...faults }: PageParameters) {
  const backend = await openBrowserPark();
  const direct = { baseUrl: '/', adapter: backendAdapter(backend), envelope: false } as const;
  const tokenOf = async (username: string) =>
    (await createApiClient(direct).accounts.login({ username, password: DEMO_PASSWORD })).token;
  async function as(username: string) {
    const token = await tokenOf(username);
    return createApiClient({ ...direct, getToken: () => token });
  }

  for (const storage of [sessionStorage, localStorage]) {
    for (const key of Object.keys(storage)) if (key.startsWith('biopark.')) storage.removeItem(key);
  }
  await arrange?.(as);
  if (account) tokenStorage.set(await tokenOf(account));
  return { client: { ...direct, adapter: backendAdapter(backend, faults) }, run: Math.random() };
}

/** What every screen's stories share: the real app on the real handlers, with fresh data. */
export const page = {
  parameters: { wholeApp: true },
  loaders: [({ args, parameters }) => openPark(args, parameters as PageParameters)],
  render: ({ path }, { loaded, globals }) => (
    <MemoryRouter key={loaded.run as number} initialEntries={[path]} useTransitions={false}>
      <App
        client={loaded.client as AppProps['client']}
        defaultTheme={globals.theme as AppProps['defaultTheme']}
        now={storyClock}
      />
    </MemoryRouter>
  ),
} satisfies Meta<PageArgs>;
