import type { ReactNode } from 'react';
import { I18nProvider } from 'react-aria-components';

/**
 * Around every react-aria component. Left alone it speaks the browser's language, and fails in an
 * app that bundles only its Chinese texts.
 */
export const InChinese = ({ children }: { children: ReactNode }) => (
  <I18nProvider locale="zh-CN">{children}</I18nProvider>
);
