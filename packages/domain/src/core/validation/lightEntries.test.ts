import { expect, test, vi } from 'vitest';

vi.mock('yup', () => {
  throw new Error('A list page would load yup.');
});

test('only the entries for schemas load yup', async () => {
  await expect(import('../../index.ts')).resolves.toBeDefined();
  await expect(import('../../internal.ts')).resolves.toBeDefined();
  await expect(import('../../internalSchemas.ts')).rejects.toThrow('mocking');
});
