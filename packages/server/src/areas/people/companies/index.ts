export { roomFinder } from './finders.ts';
