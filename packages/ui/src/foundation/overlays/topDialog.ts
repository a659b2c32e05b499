/** The dialog that has the keyboard, if one is open. */
export const topDialog = (): Element | undefined =>
  [...document.querySelectorAll('[role$="dialog"]')].at(-1);
