import type { PrintedDocument } from '../documents/document.ts';
import type { SheetToWrite, Workbook } from '../sheets/workbook.ts';

export interface FileStorage {
  put(id: string, bytes: Uint8Array): Promise<void>;
  get(id: string): Promise<Uint8Array | undefined>;
  /** Does nothing where there is no such file. */
  remove(id: string): Promise<void>;
}

export interface PasswordHasher {
  hash(password: string): Promise<string>;
  /** Takes as long without a hash, so that timing does not tell which accounts exist. */
  verify(password: string, hash: string | undefined): Promise<boolean>;
}

export interface SmsSender {
  send(message: { phone: string; code: string; text: string }): Promise<void>;
  /** Absent where the provider has no template for it. `code` is the token in the link. */
  sendInvitation?(message: {
    phone: string;
    code: string;
    link: string;
    text: string;
  }): Promise<void>;
  /** Absent unless the park has set a template, which these fill. `code` is the notice's number. */
  sendNotice?(message: {
    phone: string;
    variables: Record<'month' | 'amount' | 'date' | 'code', string>;
  }): Promise<void>;
}

/** Everything that differs between Node and a browser, and the clock. */
export interface Services {
  now(): Date;
  files: FileStorage;
  passwords: PasswordHasher;
  /** Null where the park has none. */
  sms: SmsSender | null;
  /** Where users reach the app, if the operator has said. A text can hold no link without it. */
  appUrl?: string;
  /** Null in a browser. */
  pdf: ((document: PrintedDocument) => Promise<Uint8Array>) | null;
  sheets: {
    read(bytes: Uint8Array): Promise<Workbook>;
    /** One workbook, with the sheets in this order. */
    write(...sheets: SheetToWrite[]): Promise<Uint8Array>;
  };
}
