/** Runs in a page: takes away what Chrome 109 or Safari 15.4 lacks. Playwright needs `checkVisibility`. */
export function withoutNewFeatures() {
  const missing = [
    [Array.prototype, 'toSorted toReversed toSpliced with'],
    [Array, 'fromAsync'],
    [Object, 'groupBy'],
    [Map, 'groupBy'],
    [Promise, 'withResolvers try'],
    [String.prototype, 'isWellFormed toWellFormed'],
    [Set.prototype, 'union intersection difference isSubsetOf'],
    [Iterator.prototype, 'map filter take drop flatMap reduce toArray forEach some every find'],
    [URL, 'canParse parse'],
    [URLSearchParams.prototype, 'size'],
    [AbortSignal, 'any timeout'],
    [HTMLFormElement.prototype, 'requestSubmit'],
    [window, 'OffscreenCanvas requestIdleCallback'],
  ];
  for (const [owner, names] of missing) for (const name of names.split(' ')) delete owner[name];
}
