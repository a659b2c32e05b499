export { UnfinishedSetup } from './Setup.tsx';
