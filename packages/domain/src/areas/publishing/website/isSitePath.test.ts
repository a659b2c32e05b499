import { expect, test } from 'vitest';
import { isSitePath } from './isSitePath.ts';

test.each(['/', '/website', '/website/jobs/', '/Home', '/about/', '/wechatError'])(
  '%s is the site',
  (path) => expect(isSitePath(path)).toBe(true),
);

test.each(['/login', '/road-show', '/websites', '/home/x', '/newsletter', '/bill/home'])(
  '%s is the admin',
  (path) => expect(isSitePath(path)).toBe(false),
);
