import { Button, Skeleton, StateView } from '@biopark/ui';
import { Component, Suspense, type ReactNode } from 'react';
import { LoadError } from './lazyScreen.ts';

/** Shows a skeleton while a chunk loads, and keeps a page that fails from taking the shell with it. */
export class ScreenBoundary extends Component<
  { children: ReactNode; fallback?: ReactNode },
  { failure?: string }
> {
  override state: { failure?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return {
      failure:
        error instanceof LoadError
          ? '页面未能打开，请检查网络后刷新'
          : `页面出错了。刷新后仍是这样，请把这段话告诉管理员：${String(error)}`,
    };
  }

  override render() {
    const { children, fallback = <Skeleton /> } = this.props;
    if (!this.state.failure) return <Suspense fallback={fallback}>{children}</Suspense>;
    return (
      <StateView
        state="error"
        description={this.state.failure}
        action={<Button onClick={() => location.reload()}>刷新页面</Button>}
      />
    );
  }
}
