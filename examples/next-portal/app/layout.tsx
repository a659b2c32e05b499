import { AntdRegistry } from '@ant-design/nextjs-registry';
import { BioparkProvider } from '@biopark/ui';
import type { ReactNode } from 'react';
import { Frame } from './Frame';
import { PARK_NAME, REGIONS, tokens, wording } from './park';
import './portal.css';
import { Styles } from './Styles';

export const metadata = { title: PARK_NAME };

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="zh-CN">
      <body style={{ background: tokens.canvas }}>
        <AntdRegistry>
          <Styles>
            <BioparkProvider tokens={tokens} regions={REGIONS} wording={wording}>
              <Frame>{children}</Frame>
            </BioparkProvider>
          </Styles>
        </AntdRegistry>
      </body>
    </html>
  );
}
