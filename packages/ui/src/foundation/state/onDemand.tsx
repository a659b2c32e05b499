import { createElement, useEffect, useSyncExternalStore, type ComponentType } from 'react';
import { useFeedback } from '../feedback/feedback.ts';

const nothingOnAServer = () => undefined;

function LoadFailure({ onClose }: { onClose?(): void }) {
  const { toast } = useFeedback();
  useEffect(() => {
    toast('未能加载，可能是网络中断或系统已更新', {
      tone: 'danger',
      action: { label: '刷新页面', run: () => location.reload() },
    });
    onClose?.();
  }, [toast, onClose]);
  return null;
}

/**
 * Fetches a pop-up's code when it first opens, which keeps forms and overlays out of a list's load.
 * It does not suspend, which would keep the pop-up back for up to 300 ms.
 */
export function onDemand<Props extends { onClose?(): void }>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let loaded: ComponentType<Props> | undefined;
  let loading: Promise<unknown> | undefined;
  function subscribe(onLoaded: () => void) {
    loading ??= load().then(
      (component) => (loaded = component),
      () => (loaded = LoadFailure as ComponentType<Props>),
    );
    void loading.then(onLoaded);
    return () => undefined;
  }
  return function OnDemand(props) {
    const component = useSyncExternalStore(subscribe, () => loaded, nothingOnAServer);
    return component ? createElement(component, props) : null;
  };
}
