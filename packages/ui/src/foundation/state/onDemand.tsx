import { createElement, useEffect, useSyncExternalStore, type ComponentType } from 'react';
import { useFeedback } from '../feedback/feedback.ts';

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

const RETRY_AFTER_MS = 500;

export interface OnDemandOptions {
  /** Shown while the code loads. @default nothing */
  placeholder?: ComponentType;
  /** Gives what shows in place of code that did not arrive. @default a toast, and `onClose` is called */
  onFailure?(error: unknown): Promise<ComponentType>;
}

/**
 * Fetches a component's code when it is first shown, which keeps it out of a page's first load. A
 * failed fetch is tried once more, and again at the next showing. It does not suspend, which would
 * keep the component back for up to 300 ms.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  { placeholder, onFailure = async () => LoadFailure }: OnDemandOptions = {},
): ComponentType<Props> & { preload(): Promise<unknown>; fetchAhead(): void } {
  let shown = placeholder as ComponentType<Props> | undefined;
  let loading: Promise<unknown> | undefined;
  let failed = false;
  const again = () => new Promise((resolve) => setTimeout(resolve, RETRY_AFTER_MS)).then(load);
  const preload = () =>
    (loading ??= load()
      .catch(again)
      .catch((error: unknown) => {
        failed = true;
        return onFailure(error) as Promise<ComponentType<Props>>;
      })
      .then((component) => (shown = component)));
  /** For code that may never be shown, so a failure has no consequence. */
  const fetchAhead = () =>
    void (
      loading ??
      load().then(
        (component) => (loading ??= Promise.resolve((shown = component))),
        () => undefined,
      )
    );
  function subscribe(onLoaded: () => void) {
    void preload().then(onLoaded);
    return () => {
      if (!failed) return;
      failed = false;
      loading = undefined;
      shown = placeholder as ComponentType<Props> | undefined;
    };
  }
  function OnDemand(props: Props) {
    const component = useSyncExternalStore(
      subscribe,
      () => shown,
      () => placeholder as ComponentType<Props> | undefined,
    );
    return component ? createElement(component, props) : null;
  }
  return Object.assign(OnDemand, { preload, fetchAhead });
}
