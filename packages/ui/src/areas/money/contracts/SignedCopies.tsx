import type { StoredFile } from '@biopark/domain/internal';
import { Section } from '../../../foundation/primitives/Section.tsx';
import { UploadSlot } from '../../../patterns/files/UploadSlot.tsx';

export const SignedCopies = ({ files }: { files: StoredFile[] }) => (
  <Section title="合同附件">
    <UploadSlot value={files} readOnly />
  </Section>
);
