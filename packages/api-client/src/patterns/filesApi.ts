import { fileCalls, type StoredFile } from '@biopark/domain/internal';
import type { CallOptions, UploadOptions } from '../transport/options.ts';
import type { Transport } from '../transport/transport.ts';

export const filesApi = (transport: Transport) => ({
  async upload(file: File, options?: UploadOptions): Promise<StoredFile> {
    const [id = ''] = await transport.upload(fileCalls.upload, file, {}, options);
    return { id, name: file.name, size: file.size };
  },
  view: (id: string, options?: CallOptions): Promise<File> =>
    transport.download(fileCalls.view, { id }, options),
  download: (id: string, options?: CallOptions): Promise<File> =>
    transport.download(fileCalls.download, { id }, options),
});
