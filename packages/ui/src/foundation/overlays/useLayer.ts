import { useContext, useEffect, useMemo, useState } from 'react';
import { LayerContext, useEnvironment } from '../theme/environment.ts';
import { ScopeContext } from '../theme/scope.tsx';
import { freeLayer, hostModal, isShown, layerIn } from './hostModal.ts';

/**
 * Where a pop-up goes: into the host's modal that was in front when it opened, until that closes,
 * and otherwise into the provider's layer. What stays mounted `follows` every modal that opens.
 */
export function useLayer({ follows = false, showing = true } = {}): HTMLElement | undefined {
  const { layerIsFixed } = useEnvironment();
  const layer = useContext(LayerContext);
  const scope = useContext(ScopeContext);
  const free = layer !== undefined && !layerIsFixed;
  const [modal, setModal] = useState(() => (free ? hostModal() : undefined));
  const inModal = useMemo(
    () => (free && modal && scope ? layerIn(modal, scope) : undefined),
    [free, modal, scope],
  );

  useEffect(() => {
    if (!free) return undefined;
    const look = () => setModal(hostModal());
    // A modal that mounts together with the pop-up is opened by a later effect.
    const frame = showing ? requestAnimationFrame(look) : 0;
    if (follows) document.addEventListener('focusin', look);
    return () => {
      cancelAnimationFrame(frame);
      document.removeEventListener('focusin', look);
    };
  }, [free, follows, showing]);

  useEffect(() => {
    if (!modal || !inModal) return undefined;
    if (showing) freeLayer(inModal);
    // However a modal is closed, it loses its size.
    const observer = new ResizeObserver(() => {
      if (isShown(modal)) return;
      inModal.removeAttribute('popover');
      setModal(hostModal());
    });
    observer.observe(modal);
    return () => observer.disconnect();
  }, [modal, inModal, showing]);

  return inModal ?? layer;
}
