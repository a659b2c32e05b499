import {
  isImageName,
  PROVIDER_SLOTS,
  providerSlotLabels,
  type ProviderDetail,
  type StoredFile,
} from '@biopark/domain/internal';
import { TightStack } from '../../../foundation/primitives/layout.ts';
import { Section } from '../../../foundation/primitives/Section.tsx';
import { useEnvironment } from '../../../foundation/theme/environment.ts';
import { DownloadButton } from '../../../patterns/files/DownloadButton.tsx';
import { FileRow } from '../../../patterns/files/FileRow.tsx';
import { Thumbnail } from '../../../patterns/files/Thumbnail.tsx';
import { ApplicationFrame } from './ApplicationFrame.tsx';
import { ProviderOffer } from './ProviderOffer.tsx';

function Evidence({ label, file }: { label: string; file: StoredFile }) {
  const { resolveFile } = useEnvironment();
  return (
    <FileRow
      name={file.name}
      size={file.size}
      picture={isImageName(file.name) ? <Thumbnail file={file} size={40} /> : undefined}
    >
      {resolveFile && (
        <DownloadButton
          fetchFile={async () => new File([await resolveFile(file.id, {})], file.name)}
        >
          下载{label}
        </DownloadButton>
      )}
    </FileRow>
  );
}

/** A provider application, read-only, with a download for each file. */
export const ProviderDetailView = ({ provider }: { provider: ProviderDetail }) => (
  <ApplicationFrame application={provider} name={provider.companyName}>
    <ProviderOffer offer={provider} />
    <Section title="申请材料">
      <TightStack>
        {PROVIDER_SLOTS.flatMap((slot) =>
          provider.files[slot].map((file) => (
            <Evidence key={slot + file.id} label={providerSlotLabels[slot]} file={file} />
          )),
        )}
      </TightStack>
    </Section>
  </ApplicationFrame>
);
