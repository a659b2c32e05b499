import {
  parkModules,
  type ModuleSwitch,
  type ParkModule,
  type ParkProfile,
  type ParkProfileEdit,
} from '@biopark/domain/internal';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Switch } from '../../../foundation/inputs/Switch.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { CardGrid } from '../../../foundation/primitives/CardGrid.ts';
import { Descriptions } from '../../../foundation/primitives/Descriptions.tsx';
import { Card, Muted, Spread, Stack } from '../../../foundation/primitives/layout.ts';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { plainList } from '../../../foundation/theme/mixins.ts';
import { themes, token } from '../../../foundation/theme/tokens.ts';
import { DropZone } from '../../../patterns/files/DropZone.tsx';
import { Renewable } from '../../../patterns/form/Renewable.tsx';
import { drawLogo, logoRule } from './drawLogo.ts';

export interface ParkSettingsProps {
  /** The park as it is stored. */
  profile: ParkProfile;
  /** Fetches it again, after somebody else has saved first. */
  loadProfile(): Promise<ParkProfile>;
  /** Saves the name, accent and contacts. */
  onSave(edit: ParkProfileEdit): Promise<unknown>;
  /** Gets the chosen picture as a small PNG, or null to remove the logo. */
  onLogoChange(change: { logo: string | null }): Promise<unknown>;
  /** Switches a module on or off. */
  onSwitch(change: ModuleSwitch): Promise<unknown>;
}

const ProfileDialog = onDemand(async () => (await import('./ProfileDialog.tsx')).ProfileDialog);

const Part = styled(Card)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 16px;
  h2 {
    margin: 0;
    font-size: 16px;
    font-weight: 600;
  }
  > img {
    justify-self: start;
    max-width: 100%;
    height: 64px;
    border-radius: ${token.radius};
    background: white;
    object-fit: contain;
  }
`;

const Identity = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
  gap: 16px;
  @media (max-width: 1023px) {
    grid-template-columns: minmax(0, 1fr);
  }
`;

const Swatch = styled.span`
  display: inline-block;
  width: 14px;
  height: 14px;
  margin-right: 6px;
  border: 1px solid ${token.borderStrong};
  border-radius: 50%;
  vertical-align: -3px;
`;

const Modules = styled(CardGrid)`
  ${plainList}
  gap: 12px;
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    padding: 12px;
    border: 1px solid ${token.border};
    border-radius: ${token.radius};
  }
  button {
    flex: none;
  }
  small {
    display: block;
    color: ${token.textMuted};
    font-size: 13px;
  }
`;

const Heading = ({
  title,
  note,
  children,
}: {
  title: string;
  note: string;
  children?: ReactNode;
}) => (
  <Spread>
    <div>
      <h2>{title}</h2>
      <Muted>{note}</Muted>
    </div>
    {children}
  </Spread>
);

const recordOf = (profile: ParkProfile) => ({ ...profile, id: 'park' });

/** The park's name, colour, contacts and logo, and the modules that it uses. */
export function ParkSettings({
  profile,
  loadProfile,
  onSave,
  onLogoChange,
  onSwitch,
}: ParkSettingsProps) {
  const { toast, confirm, attempt } = useFeedback();
  const [edited, setEdited] = useState<ParkProfile>();
  const [uploading, setUploading] = useState(false);
  const { accent, logo } = profile;

  async function upload([file]: File[]) {
    if (!file) return;
    setUploading(true);
    if (await attempt(async () => onLogoChange({ logo: await drawLogo(file) })))
      toast('标志已更换');
    setUploading(false);
  }

  async function removeLogo() {
    if (!(await confirm({ message: '确定移除园区标志？', danger: true }))) return;
    if (await attempt(() => onLogoChange({ logo: null }))) toast('标志已移除');
  }

  async function flip(module: ParkModule, on: boolean) {
    const { label } = parkModules[module];
    if (await attempt(() => onSwitch({ module, on })))
      toast(on ? `已启用${label}` : `已停用${label}，已有记录都会保留`);
  }

  return (
    <Stack>
      <Identity>
        <Part>
          <Heading title="园区资料" note="公开显示在登录页、园区网站和缴费通知单上">
            <Button variant="primary" onClick={() => setEdited(profile)}>
              编辑资料
            </Button>
          </Heading>
          <Descriptions
            items={[
              {
                label: '园区名称',
                value: profile.named ? profile.name : `${profile.name}（默认）`,
              },
              {
                label: '主题色',
                value: (
                  <>
                    <Swatch style={{ background: accent ?? themes.light.accent }} />
                    {accent ?? '默认'}
                  </>
                ),
              },
              { label: '地址', value: profile.address, wide: true },
              { label: '联系人', value: profile.contactName },
              { label: '联系电话', value: profile.phone },
              { label: '邮箱', value: profile.email },
            ]}
          />
        </Part>
        <Part>
          <Heading title="园区标志" note="方形的图片效果最好">
            {logo && <Button onClick={removeLogo}>移除标志</Button>}
          </Heading>
          {logo && <img src={logo} alt="当前标志" />}
          <DropZone
            kind="image"
            rule={logoRule}
            maxFiles={1}
            disabled={uploading}
            onFiles={upload}
          />
        </Part>
      </Identity>
      <Part>
        <Heading
          title="功能模块"
          note="停用的模块不再出现在菜单、搜索、工作台和网站上；已有记录都会保留，可以随时重新启用"
        />
        <Modules as="ul">
          {(Object.keys(parkModules) as ParkModule[]).map((module) => {
            const { label, covers } = parkModules[module];
            const on = !profile.modulesOff.includes(module);
            return (
              <li key={module}>
                <div>
                  {label}
                  <small>{covers}</small>
                </div>
                <Switch aria-label={label} value={on} onValueChange={(next) => flip(module, next)}>
                  {on ? '已启用' : '已停用'}
                </Switch>
              </li>
            );
          })}
        </Modules>
      </Part>
      {edited && (
        <Renewable record={recordOf(edited)} from={async () => recordOf(await loadProfile())}>
          {(record) => (
            <ProfileDialog profile={record} onSave={onSave} onClose={() => setEdited(undefined)} />
          )}
        </Renewable>
      )}
    </Stack>
  );
}
