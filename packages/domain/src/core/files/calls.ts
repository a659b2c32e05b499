import { recordFileCall, type Call, type NoInput } from '../wire/call.ts';

export interface StoredFile {
  /** Opaque. Having it grants nothing: the server checks the record that the file belongs to. */
  id: string;
  name: string;
  /** In bytes. */
  size: number;
}

export const fileCalls = {
  /** Answers with the id of the stored file, in a list of one. */
  upload: { path: '/form/upload/bio_loan', transport: 'upload', effect: 'write' } as Call<
    NoInput,
    string[]
  >,
  view: recordFileCall('/form/view/{id}'),
  download: recordFileCall('/form/download/{id}'),
};
