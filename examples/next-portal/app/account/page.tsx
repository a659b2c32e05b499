import { Card, LabChecklistTree, Tag, token } from '@biopark/ui';
import { Heading } from '../Heading';
import { LAB_SERVICES } from '../park';
import { getProfile } from './actions';
import { Settings } from './Settings';

export const dynamic = 'force-dynamic';

/** A server component: it renders widgets, and reads `token` as a plain value. */
export default async function AccountPage() {
  const profile = await getProfile();
  return (
    <>
      <Heading title="账号" note="青禾精密有限公司">
        <Settings profile={profile} />
      </Heading>
      <Card>
        <p style={{ marginTop: 0, color: token.accent }}>
          联系人：{profile.contact} <Tag tone="success">已认证</Tag>
        </p>
        <LabChecklistTree
          groups={LAB_SERVICES}
          value={profile.interests}
          readOnly
          className="services"
          style={{ maxWidth: 720 }}
          data-testid="interests"
        />
      </Card>
    </>
  );
}
