'use server';

import { randomInt } from 'node:crypto';
import { revalidatePath } from 'next/cache';
import { CODE_LENGTH, PASSWORD_RULE } from '../park';

export interface Profile {
  contact: string;
  interests: Record<string, boolean>;
}

let profile: Profile = { contact: '沈清和', interests: { tensile: true } };
let sentCode: string | undefined;

export async function getProfile() {
  return profile;
}

export async function saveProfile(next: Profile) {
  profile = next;
  revalidatePath('/account');
}

export async function sendCode() {
  sentCode = String(randomInt(10 ** CODE_LENGTH)).padStart(CODE_LENGTH, '0');
  return { resendSeconds: 60, demoMessage: `您的验证码是 ${sentCode}` };
}

/** Gives what is wrong, if anything: Next.js hides the message of what a server function throws. */
export async function checkPasswordChange(password: string, code?: string) {
  if (!PASSWORD_RULE.test(password)) return PASSWORD_RULE.message;
  if (!sentCode || code !== sentCode) return '验证码不正确';
  sentCode = undefined;
}
