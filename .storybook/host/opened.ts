import { expect, screen, userEvent, waitFor } from 'storybook/test';

/** The steps of a plain story: the screen of that name is there, and has loaded. */
export async function opened(title: string) {
  await screen.findByRole('heading', { name: title, level: 1 });
  await loaded();
}

const loaded = () =>
  waitFor(() =>
    expect(document.querySelector('[aria-busy="true"], [aria-label="加载中"]')).toBeNull(),
  );

/** Follows the first link to a record's own page, since the demo's ids are not fixed. */
export async function openFirst(route: string) {
  const link = await waitFor(() => {
    const first = document.querySelector(`a[href*="${route}"]`);
    if (!first) throw new Error(`No link leads to ${route}.`);
    return first;
  });
  await userEvent.click(link);
  await waitFor(() => expect(link).not.toBeInTheDocument());
  await loaded();
}
