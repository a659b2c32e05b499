export { isSitePath, sitePaths } from './sitePaths.ts';
