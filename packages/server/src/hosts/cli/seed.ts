import { DEMO_PASSWORD } from '../../areas/people/accounts/demoAccounts.ts';
import { seedDemo, type DemoSize } from '../../demo/seedDemo.ts';
import { withPark } from './withPark.ts';

export async function seed({ data, ...size }: DemoSize & { data: string }): Promise<void> {
  await withPark(data, ({ store, services }) => seedDemo(store, services, size));
  console.log(`已写入演示数据，请用 serve --demo 启动。演示账号的密码是 ${DEMO_PASSWORD}。`);
}
