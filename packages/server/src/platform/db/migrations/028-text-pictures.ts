import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const textPictures = (db: Db) =>
  ddl(
    db,
    `
    create table text_pictures (
      subject text not null,
      subject_id text not null,
      file_id text not null references files (id),
      primary key (subject, subject_id, file_id)
    );
    create index text_pictures_file on text_pictures (file_id);
  `,
  );
