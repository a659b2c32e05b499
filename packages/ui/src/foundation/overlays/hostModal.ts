export const isShown = (element: Element) =>
  element.getClientRects().length > 0 && getComputedStyle(element).visibility !== 'hidden';

/** The host's modal that is in front. Our own dialogs match neither selector. */
export function hostModal(): Element | undefined {
  const open = (selector: string) => [...document.querySelectorAll(selector)].filter(isShown);
  // Safari before 15.6 cannot tell a modal dialog from another.
  const native = open('dialog[open]').filter(
    (dialog) => !CSS.supports('selector(:modal)') || dialog.matches(':modal'),
  );
  const modals = [...open('[aria-modal="true"]:not([inert],[inert] *)'), ...native];
  return modals.filter((modal) => modal.contains(document.activeElement)).at(-1) ?? modals.at(-1);
}

/** A provider's layer inside a host's modal, where it is in front, not inert, and within the focus trap. */
export function layerIn(modal: Element, scope: string): HTMLElement {
  const found = modal.querySelector<HTMLElement>(`:scope>[data-bp-layer][data-bp="${scope}"]`);
  if (found) return found;
  const layer = modal.appendChild(document.createElement('div'));
  Object.assign(layer.dataset, { bp: scope, bpLayer: '' });
  layer.lang = 'zh-CN';
  layer.style.cssText =
    'position:fixed;inset:0;z-index:2147483647;width:auto;height:auto;margin:0;padding:0;border:0;overflow:visible;background:none;text-align:start;pointer-events:none';
  layer.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
  });
  return layer;
}

/** A transformed modal confines what is fixed inside it. The top layer, where there is one, does not. */
export function freeLayer(layer: HTMLElement): void {
  const { top, left } = layer.getBoundingClientRect();
  if ((!top && !left) || !layer.showPopover || layer.popover) return;
  layer.popover = 'manual';
  layer.showPopover();
}
