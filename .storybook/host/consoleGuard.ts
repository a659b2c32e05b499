import type { Preview } from '@storybook/react-vite';

let reported: string[] = [];

/** Fails a story that logs an error, such as React's warning about a missing key. */
export const consoleGuard = {
  beforeEach() {
    const original = console.error;
    reported = [];
    console.error = (...parts: unknown[]) => {
      reported.push(parts.join(' '));
      original(...parts);
    };
    return () => void (console.error = original);
  },
  afterEach() {
    if (reported.length > 0) throw new Error(`The story logged an error: ${reported[0]}`);
  },
} satisfies Preview;
