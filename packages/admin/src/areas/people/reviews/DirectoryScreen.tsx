import { ProviderDirectory } from '@biopark/ui';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { useInPark, useMay } from '../../../app/session/user.ts';
import { WithParkLists } from '../../../app/session/WithParkLists.tsx';

export function DirectoryScreen() {
  const { providers, files } = useApi();
  const list = useList('suppliers', providers.directory, { name: '', type: '', state: '' });
  const management = { onSuspend: providers.suspend, onRestore: providers.restore };
  return (
    <WithParkLists>
      <ProviderDirectory
        {...list}
        loadListing={providers.listing}
        onEdit={useInPark() ? providers.edit : undefined}
        upload={files.upload}
        management={useMay('providers.review') ? management : undefined}
      />
    </WithParkLists>
  );
}
