'use client';

import { ConfigProvider, Menu } from 'antd';
import zhCN from 'antd/locale/zh_CN';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { PARK_NAME, tokens } from './park';

const items = Object.entries({
  '/bills': '水费账单',
  '/lab': '共享实验室',
  '/account': '账号',
}).map(([path, name]) => ({ key: path, label: <Link href={path}>{name}</Link> }));

const theme = { token: { colorPrimary: tokens.accent, fontFamily: tokens.font } };

export function Frame({ children }: { children: ReactNode }) {
  const path = usePathname();
  return (
    <ConfigProvider locale={zhCN} theme={theme} button={{ autoInsertSpace: false }}>
      <header className="top">
        <strong>{PARK_NAME}</strong>
        <Menu mode="horizontal" items={items} selectedKeys={[path]} disabledOverflow />
      </header>
      <main>{children}</main>
    </ConfigProvider>
  );
}
