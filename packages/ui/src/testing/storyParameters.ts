/** On a docs page, a story with a modal or a full-height layout gets a frame of its own. */
export const framed = (height = 640) => ({
  docs: { story: { inline: false, height: `${height}px` } },
});
