import { App, type AppProps } from '@biopark/admin';
import { createApiClient, tokenStorage, type ApiClient } from '@biopark/api-client';
import { demoAccounts, type Backend } from '@biopark/server/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { MemoryRouter } from 'react-router';
import { backendAdapter } from './backendAdapter.ts';
import { HOST_PASSWORD, openBrowserPark } from './browserPark.ts';
import { storyClock } from './clock.ts';
import { troubled, type Conditions, type Faults } from './network.ts';
import type { Switches } from './toolbar.ts';

interface PageArgs {
  /** The address below the app's base, with its query. */
  path: string;
  /** The demo account that is signed in; empty for a visitor. */
  account: string;
}

/** A story's `parameters` may hold these. */
interface PageParameters extends Faults {
  /** The route that its steps end on, for a record's page, whose address is not known beforehand. */
  leadsTo?: string;
  /** Changes the data before the page opens, through clients that are signed in as demo accounts. */
  arrange?(as: (account: string) => Promise<ApiClient>): Promise<unknown>;
}

export type PageStory = StoryObj<PageArgs> & { parameters?: PageParameters };

const directTo = (backend: Backend) =>
  ({ baseUrl: '/', adapter: backendAdapter(backend), envelope: false }) as const;

async function tokenOf(backend: Backend, username: string) {
  const { accounts } = createApiClient(directTo(backend));
  return (await accounts.login({ username, password: HOST_PASSWORD })).token;
}

async function arrangedPark({ arrange }: PageParameters) {
  const backend = await openBrowserPark();
  await arrange?.(async (username) => {
    const token = await tokenOf(backend, username);
    return createApiClient({ ...directTo(backend), getToken: () => token });
  });
  return backend;
}

async function signIn(backend: Backend, username: string, conditions: Omit<Conditions, 'token'>) {
  for (const storage of [sessionStorage, localStorage]) {
    for (const key of Object.keys(storage)) if (key.startsWith('biopark.')) storage.removeItem(key);
  }
  const token = username ? await tokenOf(backend, username) : undefined;
  if (token) tokenStorage.set(token);

  const direct = directTo(backend);
  const adapter = troubled(direct.adapter, { ...conditions, token });
  return { client: { ...direct, adapter }, run: Math.random() };
}

let last:
  | {
      showing: AbortSignal;
      backend: Backend;
      setting: string;
      session: Awaited<ReturnType<typeof signIn>>;
    }
  | undefined;

/**
 * Each showing of a story starts from fresh data. Another role or network keeps the data, so one
 * role sees what another did. Any other switch keeps the open screen too.
 */
async function openPark(
  { path, account }: PageArgs,
  parameters: PageParameters,
  { abortSignal: showing, globals }: { abortSignal: AbortSignal; globals: Partial<Switches> },
) {
  const { role = 'story', network = 'normal' } = globals;
  const username = role === 'story' ? account : role;
  const setting = JSON.stringify([path, username, network]);
  const kept = last?.showing === showing ? last : undefined;
  if (kept?.setting === setting) return kept.session;

  const backend = kept?.backend ?? (await arrangedPark(parameters));
  const session = await signIn(backend, username, { ...parameters, network });
  last = { showing, backend, setting, session };
  return session;
}

/** For the stories in which axe also reads the menu and the top bar, which are alike on every screen. */
export const withShellChecked = { wholeApp: true };

/** What every screen's stories share: the real app on the real handlers, with fresh data. */
export const page = {
  parameters: {
    wholeApp: true,
    a11y: { context: { exclude: ['[data-side]', '[data-side] + header'] } },
  },
  argTypes: {
    account: { control: 'select', options: ['', ...demoAccounts.map(({ username }) => username)] },
  },
  loaders: [(story) => openPark(story.args, story.parameters as PageParameters, story)],
  render({ path }, { loaded, globals }) {
    const { theme, density } = globals as Switches;
    return (
      <MemoryRouter key={loaded.run as number} initialEntries={[path]} useTransitions={false}>
        <App
          client={loaded.client as AppProps['client']}
          defaultTheme={theme}
          density={density}
          now={storyClock}
        />
      </MemoryRouter>
    );
  },
} satisfies Meta<PageArgs>;
