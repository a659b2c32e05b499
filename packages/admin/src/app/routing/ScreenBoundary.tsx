import { Button, StateView } from '@biopark/ui';
import { Component, type ReactNode } from 'react';
import { LoadError } from './lazyScreen.ts';

/** Keeps a page that fails from taking the shell with it. */
export class ScreenBoundary extends Component<{ children: ReactNode }, { failure?: string }> {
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
    if (!this.state.failure) return this.props.children;
    return (
      <StateView
        state="error"
        description={this.state.failure}
        action={<Button onClick={() => location.reload()}>刷新页面</Button>}
      />
    );
  }
}
