// What other areas may use.
export { itemsMatching } from './catalogue/itemQueries.ts';
export { passesMatching, passLink, passTitle, stateOf } from './gate/passQueries.ts';
export { ownHazardLink } from './safety/hazardChanges.ts';
export { hazardsMatching } from './safety/safetyQueries.ts';
