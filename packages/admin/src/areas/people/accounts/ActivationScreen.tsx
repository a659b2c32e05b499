import { ActivationForm } from '@biopark/ui';
import { useLocation } from 'react-router';
import { useApi } from '../../../app/session/useApi.ts';
import { Entrance } from './Entrance.tsx';
import { useEntrance } from './useEntrance.ts';

export function ActivationScreen() {
  const { enter, linksTo } = useEntrance();
  const { activation } = useApi();
  const token = useLocation().hash.slice(1);
  return (
    <Entrance title="激活账号">
      <ActivationForm
        key={token}
        loadAccount={(options) => activation.preview({ token }, options)}
        onActivate={async ({ password }) => enter(await activation.accept({ token, password }), {})}
        links={linksTo('login')}
      />
    </Entrance>
  );
}
