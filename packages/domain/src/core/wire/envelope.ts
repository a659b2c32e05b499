import { bareCall } from './call.ts';

/** An answer's `data` in sealed form. */
export interface SealedData {
  endata: string;
  enkey: string;
}

/** The body of a JSON POST. */
export interface SealedRequest extends SealedData {
  timestamp: number;
  nonce: string;
  sign: string;
}

export interface ServerKey {
  /** SPKI PEM. */
  publicKey: string;
  serverTime: number;
}

/** Digits and letters, less those that look alike. */
export const KEY_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZabcdefghjkmnpqrstuvwxyz';
export const KEY_LENGTH = 16;

/** The text whose upper-case MD5 is `sign`. */
export const signedText = ({
  endata,
  enkey,
  nonce,
  timestamp,
}: Omit<SealedRequest, 'sign'>): string =>
  `endata=${endata}&enkey=${enkey}&nonce=${nonce}&timestamp=${timestamp}`;

export const serverKeyCall = bareCall<ServerKey>('/sys/publicKey', 'read', 'get');
