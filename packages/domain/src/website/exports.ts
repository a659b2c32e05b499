export { isSitePath } from './isSitePath.ts';
export { sitePaths } from './sitePaths.ts';
