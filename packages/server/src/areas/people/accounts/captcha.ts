import { toHalfWidth, type Captcha, type CaptchaAnswer } from '@biopark/domain/internal';
import { inMinutes, type WorkContext } from '../../../platform/backend/context.ts';
import { invalidFields, type Refusal } from '../../../platform/backend/refusal.ts';
import { randomDigits, randomHex } from '../../../platform/db/ids.ts';
import { paintPng } from '../../../platform/files/paintPng.ts';

const VALID_MINUTES = 5;

/** The digits 0 to 9, each seven rows of five dots. */
const GLYPHS = [
  [14, 17, 17, 17, 17, 17, 14],
  [4, 12, 4, 4, 4, 4, 14],
  [14, 17, 1, 2, 4, 8, 31],
  [30, 1, 1, 14, 1, 1, 30],
  [2, 6, 10, 18, 31, 2, 2],
  [31, 16, 30, 1, 1, 17, 14],
  [6, 8, 16, 30, 17, 17, 14],
  [31, 1, 2, 4, 8, 8, 8],
  [14, 17, 17, 14, 17, 17, 14],
  [14, 17, 17, 15, 1, 2, 12],
];

/** A raster, because the shapes in a vector image would give the digits away. */
function draw(digits: string): string {
  const [sway, swell] = [Math.random() * 7, Math.random() * 7];
  const png = paintPng(192, 64, (x, y) => {
    const column = Math.floor((x - 14 + 3 * Math.sin(y / 9 + sway)) / 6);
    const row = Math.floor((y - 11 + 5 * Math.sin(x / 21 + swell)) / 6);
    const dots = GLYPHS[Number(digits[Math.floor(column / 7)])]?.[row] ?? 0;
    const inked = column % 7 < 5 && (dots & (16 >> (column % 7))) !== 0;
    const struck = Math.abs(y - 32 - 18 * Math.sin(x / 30 + sway)) < 1;
    return inked || struck || Math.random() < 0.03 ? [15, 94, 89] : [232, 243, 242];
  });
  return `data:image/png;base64,${btoa(String.fromCharCode(...png))}`;
}

export async function createCaptcha({ db, now }: WorkContext): Promise<Captcha> {
  const captcha = {
    id: randomHex(16),
    answer: randomDigits(4),
    expiresAt: inMinutes(now, VALID_MINUTES),
  };
  await db.deleteFrom('captchas').where('expiresAt', '<', now.toISOString()).execute();
  await db.insertInto('captchas').values(captcha).execute();
  return { checkKey: captcha.id, image: draw(captcha.answer) };
}

/** Whether the answer is right. It does not spend the captcha. */
export async function solvesCaptcha(
  { db, now }: Pick<WorkContext, 'db' | 'now'>,
  { captcha = '', checkKey = '' }: Partial<CaptchaAnswer>,
): Promise<boolean> {
  const stored = await db
    .selectFrom('captchas')
    .select('answer')
    .where('id', '=', checkKey)
    .where('expiresAt', '>', now.toISOString())
    .executeTakeFirst();
  return stored?.answer === toHalfWidth(captcha);
}

/** Undefined for the right answer. The refusal is to be returned, not thrown, so that the try counts. */
export async function captchaRefusal(
  context: WorkContext,
  { captcha = '', checkKey = '' }: Partial<CaptchaAnswer>,
): Promise<Refusal | undefined> {
  const solved = await solvesCaptcha(context, { captcha, checkKey });
  // A captcha allows one try.
  await context.db.deleteFrom('captchas').where('id', '=', checkKey).execute();
  if (solved) return undefined;
  return invalidFields(
    { captcha: captcha ? '图形验证码不正确' : '请输入图形验证码' },
    { captchaRequired: true },
  );
}
