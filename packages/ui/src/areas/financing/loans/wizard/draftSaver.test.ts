import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DraftSaver } from './draftSaver.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function start() {
  const form = { uscc: '' };
  const save = vi.fn(async ({ version = 0 }) => ({ baseId: 'loan', version: version + 1 }));
  const saver = new DraftSaver(undefined, () => form, save);
  saver.subscribe(() => undefined);
  const type = (text) => {
    form.uscc = text;
    saver.touch();
  };
  return { saver, save, type, sent: () => save.mock.calls.map(([draft]) => draft) };
}

test('saves once for each pause, and starts only one draft however the saves overlap', async () => {
  const { saver, type, sent } = start();
  type('9');
  type('91');
  const first = saver.flush();
  await Promise.resolve();
  type('915');
  await Promise.all([first, saver.flush(), vi.runAllTimersAsync()]);
  expect(sent()).toEqual([{ uscc: '91' }, { uscc: '915', baseId: 'loan', version: 1 }]);
  expect(saver.getStatus()).toEqual({ state: 'saved' });
});

test('a save without an answer is repeated as it was, before what was typed since', async () => {
  const { saver, save, type, sent } = start();
  save.mockRejectedValueOnce({ kind: 'timeout' });
  type('9');
  await saver.saveNow();
  expect([saver.getStatus().state, saver.unsaved]).toEqual(['failed', true]);
  type('91');
  await vi.runAllTimersAsync();
  expect(sent()).toEqual([
    { uscc: '9' },
    { uscc: '9' },
    { uscc: '91', baseId: 'loan', version: 1 },
  ]);
});

test('a refused save is not repeated by itself, and stays unsaved', async () => {
  const { saver, save, type } = start();
  save.mockRejectedValue({ kind: 'conflict' });
  type('9');
  await vi.runAllTimersAsync();
  expect([save.mock.calls.length, saver.unsaved]).toEqual([1, true]);
});
