// What other areas may use.
export { articlesIn } from './content/articleQueries.ts';
