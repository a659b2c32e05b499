import { expect, screen, waitFor } from 'storybook/test';
import { chooseFiles, press } from '../../packages/ui/src/testing/play.ts';

export const csvFile = (name: string, ...lines: string[]) => new File([lines.join('\n')], name);

/** Opens the page's import and chooses a sheet. */
export async function previewSheet(file: File) {
  await press('导入');
  await chooseFiles([file]);
}

export async function confirmImport() {
  await waitFor(() => expect(screen.getByRole('button', { name: '确认导入' })).toBeEnabled());
  await press('确认导入');
}
