import { UploadSlot, type UploadFile } from '@biopark/ui';

// Send the file to your own store here, and answer with its id.
const upload: UploadFile = async ({ name, size }) => ({ id: `${Date.now()}-${name}`, name, size });

export function Attachments() {
  return <UploadSlot upload={upload} maxFiles={3} />;
}
