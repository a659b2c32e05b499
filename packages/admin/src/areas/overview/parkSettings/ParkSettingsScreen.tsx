import { FailureView, ParkSettings, Skeleton } from '@biopark/ui';
import { useQuery } from '@tanstack/react-query';
import { useConnection } from '../../../app/session/connection.ts';
import { useApi } from '../../../app/session/useApi.ts';

export function ParkSettingsScreen() {
  const { accounts, parkSettings } = useApi();
  const { parkQuery, queries } = useConnection();
  // The shell's copy may be hours old, and an edit should start from what is stored.
  const { data, error, refetch } = useQuery({ ...parkQuery, refetchOnMount: 'always' });
  if (!data) return error ? <FailureView error={error} onRetry={refetch} /> : <Skeleton />;

  /** The whole shell follows these settings, so a change is done once it shows. */
  const shown =
    <Input,>(write: (input: Input) => Promise<unknown>) =>
    async (input: Input) => {
      await write(input);
      await queries.invalidateQueries();
    };

  return (
    <ParkSettings
      profile={data.profile}
      loadProfile={async () => (await accounts.parkInfo()).profile}
      onSave={shown(parkSettings.saveProfile)}
      onLogoChange={shown(parkSettings.setLogo)}
      onSwitch={shown(parkSettings.switchModule)}
    />
  );
}
