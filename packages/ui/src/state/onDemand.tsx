import { lazy, Suspense, useEffect, type ComponentType } from 'react';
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

/** Fetches a pop-up's code when it first opens, which keeps forms and overlays out of a list's load. */
export function onDemand<Props extends { onClose?(): void }>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const Loaded = lazy(() =>
    load().then(
      (component) => ({ default: component }),
      () => ({ default: LoadFailure as ComponentType<Props> }),
    ),
  );
  return function OnDemand(props) {
    return (
      <Suspense>
        <Loaded {...props} />
      </Suspense>
    );
  };
}
