import { BioparkProvider, token, type ThemeName } from '@biopark/ui';
import type { Decorator, Preview } from '@storybook/react-vite';
import { configure } from 'storybook/test';
import { storyClock } from './host/clock.ts';

// Dialogs fetch their code on first use, which takes a moment on a busy machine.
configure({ asyncUtilTimeout: 15_000 });

/** Page stories bring the app's own provider. */
const withProvider: Decorator = (Story, { globals, parameters, viewMode }) => {
  if (parameters.wholeApp) return <Story />;
  const style = {
    boxSizing: 'border-box',
    minHeight: viewMode === 'story' ? '100vh' : 0,
    padding: parameters.edgeToEdge ? 0 : 24,
    background: token.canvas,
  } as const;
  return (
    <BioparkProvider theme={globals.theme as ThemeName} now={storyClock}>
      <div style={style}>
        <Story />
      </div>
    </BioparkProvider>
  );
};

const preview: Preview = {
  decorators: [withProvider],
  tags: ['autodocs'],
  globalTypes: {
    theme: {
      toolbar: {
        title: '主题',
        icon: 'mirror',
        dynamicTitle: true,
        items: [
          { value: 'light', title: '浅色' },
          { value: 'dark', title: '深色' },
        ],
      },
    },
  },
  initialGlobals: { theme: import.meta.env.VITE_STORY_THEME ?? 'light' },
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error' },
    backgrounds: { disable: true },
    controls: { expanded: true },
    options: {
      storySort: { order: ['介绍', '设计令牌', '基础组件', '通用模式', '业务组件', '页面'] },
    },
  },
};

export default preview;
