import { BioparkProvider, token } from '@biopark/ui';
import type { Decorator, Preview } from '@storybook/react-vite';
import { lazy, Suspense } from 'react';
import { configure } from 'storybook/test';
import { docOf, propsTableOf, workingControls } from './docs/props.ts';
import { usageOf } from './docs/usage.ts';
import { storyClock } from './host/clock.ts';
import { consoleGuard } from './host/consoleGuard.ts';
import { stepsOnlyAsWritten } from './host/steps.ts';
import { globalTypes, initialSwitches, viewports, type Switches } from './host/toolbar.ts';

// Dialogs fetch their code on first use, which takes a moment on a busy machine.
configure({ asyncUtilTimeout: 15_000 });

const WidgetPage = lazy(async () => ({
  default: (await import('./docs/WidgetPage.tsx')).WidgetPage,
}));

/** Page stories bring the app's own provider. */
const withProvider: Decorator = (Story, { globals, parameters, viewMode }) => {
  if (parameters.wholeApp) return <Story />;
  const { theme, density } = globals as Switches;
  const style = {
    boxSizing: 'border-box',
    minHeight: viewMode === 'story' ? '100vh' : 0,
    padding: parameters.edgeToEdge ? 0 : 24,
    background: token.canvas,
  } as const;
  return (
    <BioparkProvider theme={theme} density={density} now={storyClock}>
      <div style={style}>
        <Story />
      </div>
    </BioparkProvider>
  );
};

const preview: Preview = {
  decorators: [withProvider],
  loaders: [stepsOnlyAsWritten],
  argTypesEnhancers: [workingControls],
  tags: ['autodocs'],
  ...consoleGuard,
  globalTypes,
  initialGlobals: initialSwitches,
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error' },
    backgrounds: { disable: true },
    controls: { expanded: true },
    docs: {
      page: () => (
        <Suspense>
          <WidgetPage />
        </Suspense>
      ),
      extractArgTypes: propsTableOf,
      extractComponentDescription: (component: unknown) => docOf(component)?.comment,
      source: { type: 'code', language: 'tsx', transform: usageOf },
    },
    viewport: { options: viewports },
    options: {
      storySort: {
        order: [
          '介绍',
          '设计令牌',
          '基础组件',
          '通用模式',
          '业务组件',
          [
            '核心组件',
            [
              'BillTable 账单表',
              'AuditTabs 审核页签',
              'UploadSlot 上传位',
              'SmsPasswordDialog 修改密码',
              'LabChecklistTree 实验需求树',
            ],
            '账单与合同',
            '企业与账号',
            '园区服务',
            '园区运营',
            '金融与评审',
            '内容发布',
            '园区网站',
            '工作台与驾驶舱',
          ],
          '页面',
        ],
      },
    },
  },
};

export default preview;
