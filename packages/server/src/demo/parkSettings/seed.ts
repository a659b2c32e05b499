import { changeParkProfile } from '../../platform/backend/parkProfile.ts';
import type { DemoPark } from '../demoPark.ts';

export const seedProfile = ({ db }: DemoPark): Promise<void> =>
  changeParkProfile(db, {
    name: '锦澜生物医药园',
    address: '成都市示范区锦澜大道 88 号',
    contactName: '企业服务中心',
    phone: '028-5550 0188',
    email: 'service@example.com',
  });
