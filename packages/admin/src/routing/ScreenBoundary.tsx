import { Button, Skeleton, StateView } from '@biopark/ui';
import { Component, Suspense, type ReactNode } from 'react';

/** Shows a skeleton while a chunk loads, and keeps a page that fails from taking the shell with it. */
export class ScreenBoundary extends Component<
  { children: ReactNode; fallback?: ReactNode },
  { failed: boolean }
> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override render() {
    const { children, fallback = <Skeleton /> } = this.props;
    if (!this.state.failed) return <Suspense fallback={fallback}>{children}</Suspense>;
    return (
      <StateView
        state="error"
        description="页面未能打开，请检查网络后刷新"
        action={<Button onClick={() => location.reload()}>刷新页面</Button>}
      />
    );
  }
}
