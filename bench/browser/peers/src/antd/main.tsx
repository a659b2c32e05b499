import { FileTextOutlined } from '@ant-design/icons';
import { ConfigProvider, Layout, Menu } from 'antd';
import zhCN from 'antd/es/locale/zh_CN';
import { createRoot } from 'react-dom/client';
import { MENU } from '../park.ts';
import { WaterBills } from './WaterBills.tsx';

const items = MENU.map((label) => ({ key: label, label, icon: <FileTextOutlined /> }));

createRoot(document.getElementById('root') ?? document.body).render(
  <ConfigProvider locale={zhCN}>
    <Layout style={{ minHeight: '100vh' }}>
      <Layout.Sider width={208} collapsible>
        <Menu theme="dark" mode="inline" selectedKeys={['水费账单']} items={items} />
      </Layout.Sider>
      <Layout.Content style={{ padding: 16 }}>
        <WaterBills />
      </Layout.Content>
    </Layout>
  </ConfigProvider>,
);
