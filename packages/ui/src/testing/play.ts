// What play functions do again and again. Each helper waits for its element.
import { expect, screen, userEvent, waitFor, within } from 'storybook/test';

type Scope = Pick<
  typeof screen,
  'findByRole' | 'findAllByRole' | 'findByLabelText' | 'findAllByText' | 'queryByText'
>;

export const press = async (name: string | RegExp, scope: Scope = screen) =>
  userEvent.click(await scope.findByRole('button', { name }));

export const tick = async (name: string | RegExp, scope: Scope = screen) =>
  userEvent.click(await scope.findByRole('checkbox', { name }));

export const openTab = async (name: RegExp) =>
  userEvent.click(await screen.findByRole('tab', { name }));

/** Replaces a field's text. */
export async function fill(label: string, text: string, scope: Scope = screen) {
  const field = await scope.findByLabelText(label);
  await userEvent.clear(field);
  if (text) await userEvent.paste(text);
}

export const choose = async (label: string, option: string, scope: Scope = screen) =>
  userEvent.selectOptions(await scope.findByLabelText(label), option);

export const chooseFiles = async (files: File[], scope: Scope = screen) =>
  userEvent.upload(await scope.findByLabelText('选择文件'), files, { applyAccept: false });

export const dialog = async (name: string | RegExp) =>
  within(await screen.findByRole('dialog', { name }));

/** Answers the open confirmation, after checking what it asks. */
export async function answer(question: string, button: '确定' | '取消' = '确定') {
  const box = await screen.findByRole('alertdialog');
  await expect(box).toHaveTextContent(question);
  await press(button, within(box));
  await waitFor(() => expect(box).not.toBeInTheDocument());
}

export const shows = (text: string | RegExp, scope: Scope = screen) =>
  waitFor(async () => expect((await scope.findAllByText(text))[0]).toBeVisible());

export const gone = (text: string | RegExp, scope: Scope = screen) =>
  waitFor(() => expect(scope.queryByText(text)).toBeNull());

export const dialogsClosed = () => waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());

/** A row of the table's body, counted from 1. */
export const row = (position: number) =>
  waitFor(() => {
    const found = screen.getAllByRole('row')[position];
    if (!found) throw new Error(`The table has no row ${position}.`);
    return within(found);
  });
