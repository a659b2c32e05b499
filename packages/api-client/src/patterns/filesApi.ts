import { fileCalls, type StoredFile } from '@biopark/domain/internal';
import { adapted } from '../transport/answerShape.ts';
import { unreadableAnswer } from '../transport/ApiError.ts';
import type { CallOptions, UploadOptions } from '../transport/options.ts';
import type { Transport } from '../transport/transport.ts';

export const filesApi = (transport: Transport) => ({
  upload: (file: File, options?: UploadOptions): Promise<StoredFile> =>
    adapted(
      transport,
      () => transport.upload(fileCalls.upload, file, {}, options),
      ([id]) => {
        if (!id) throw unreadableAnswer();
        return { id, name: file.name, size: file.size };
      },
    )(),
  view: (id: string, options?: CallOptions): Promise<File> =>
    transport.download(fileCalls.view, { id }, options),
  download: (id: string, options?: CallOptions): Promise<File> =>
    transport.download(fileCalls.download, { id }, options),
});
