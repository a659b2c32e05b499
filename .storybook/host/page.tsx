import { App, type AppProps } from '@biopark/admin';
import { createApiClient, tokenStorage, type ApiClient } from '@biopark/api-client';
import { DEMO_PASSWORD, type Backend } from '@biopark/server/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { MemoryRouter } from 'react-router';
import { backendAdapter } from './backendAdapter.ts';
import { openBrowserPark } from './browserPark.ts';
import { storyClock } from './clock.ts';
import { troubled, type Faults } from './network.ts';
import type { Switches } from './toolbar.ts';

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

const directTo = (backend: Backend) =>
  ({ baseUrl: '/', adapter: backendAdapter(backend), envelope: false }) as const;

async function tokenOf(backend: Backend, username: string) {
  const { accounts } = createApiClient(directTo(backend));
  return (await accounts.login({ username, password: DEMO_PASSWORD })).token;
}

async function arrangedPark({ arrange }: PageParameters) {
  const backend = await openBrowserPark();
  await arrange?.(async (username) => {
    const token = await tokenOf(backend, username);
    return createApiClient({ ...directTo(backend), getToken: () => token });
  });
  return backend;
}

let last: { id: string; switches: string; backend: Backend } | undefined;

/** Each story starts from fresh data. Turning a switch keeps it, so one role sees what another did. */
async function parkFor(id: string, switches: string, parameters: PageParameters) {
  const kept = last?.id === id && last.switches !== switches ? last.backend : undefined;
  last = { id, switches, backend: kept ?? (await arrangedPark(parameters)) };
  return last.backend;
}

async function openPark(
  { account }: PageArgs,
  parameters: PageParameters,
  { id = '', globals = {} }: { id?: string; globals?: Partial<Switches> } = {},
) {
  const { role = 'story', network = 'normal' } = globals;
  const backend = await parkFor(id, JSON.stringify(globals), parameters);
  for (const storage of [sessionStorage, localStorage]) {
    for (const key of Object.keys(storage)) if (key.startsWith('biopark.')) storage.removeItem(key);
  }
  const username = role === 'story' ? account : role;
  const token = username ? await tokenOf(backend, username) : undefined;
  if (token) tokenStorage.set(token);

  const direct = directTo(backend);
  const adapter = troubled(direct.adapter, { ...parameters, network, token });
  return { client: { ...direct, adapter }, run: Math.random() };
}

/** For the stories in which axe also reads the menu and the top bar, which are alike on every screen. */
export const withShellChecked = { wholeApp: true };

/** What every screen's stories share: the real app on the real handlers, with fresh data. */
export const page = {
  parameters: {
    wholeApp: true,
    a11y: { context: { exclude: ['[data-side]', '[data-side] + header'] } },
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
