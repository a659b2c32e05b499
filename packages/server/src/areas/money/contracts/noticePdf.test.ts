import { createRequire } from 'node:module';
import { inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { drawPdf } from '../../../hosts/node/drawPdf.ts';
import { FONT_RANGES } from '../../../platform/documents/fontRanges.ts';
import { inCapitals } from '../../../platform/documents/pdfFiles.ts';
import { paintPng } from '../../../platform/files/paintPng.ts';
import { rentNoticeDocument } from './rentNotice.ts';
import PDFDocument from 'pdfkit';

const notice = {
  billNo: 'HT20260001-001',
  tenantName: '成都犇鑫生物',
  contractNo: 'HT20260001',
  premises: 'A1-0101',
  feeName: '租金',
  period: '2026.01.01-2026.03.31',
  payDate: '2026-01-01',
  receivable: '70000.00',
  received: '2651.82',
  outstanding: '67348.18',
  payee: { accountNo: '6200000000000000123', accountName: '园区公司', accountBank: '示范银行' },
  printedOn: '2026-03-18',
};

test.each([
  ['67348.18', '陆万柒仟叁佰肆拾捌元壹角捌分'],
  ['18000.00', '壹万捌仟元整'],
  ['10.50', '壹拾元伍角整'],
  ['100010.01', '壹拾万零壹拾元零壹分'],
  ['0.00', '零元整'],
  ['999999999.99', '玖亿玖仟玖佰玖拾玖万玖仟玖佰玖拾玖元玖角玖分'],
])('%s is %s', (amount, capitals) => expect(inCapitals(amount)).toBe(capitals));

const sourceOf = async (changes) =>
  Buffer.from(await drawPdf(rentNoticeDocument({ ...notice, ...changes }))).toString('latin1');

/** The embedded font's outline of each character, by way of its Unicode map, in bytes. */
function outlineSizes(source) {
  const streams = [...source.matchAll(/stream\n(.*?)\nendstream/gs)].map(([, bytes]) =>
    inflateSync(Buffer.from(bytes, 'latin1')),
  );
  const map = streams.find((stream) => stream.includes('beginbfrange')).toString();
  const characters = [...map.matchAll(/\[(.*?)\]/g)]
    .flatMap(([, codes]) => codes.match(/<.*?>/g))
    .map((code) => String.fromCharCode(...code.match(/\w{4}/g).map((hex) => parseInt(hex, 16))));
  const font = streams.find((stream) => stream.includes('glyf'));
  const table = (tag) => font.readUInt32BE(font.indexOf(tag) + 8);
  const offsetOf =
    font.readInt16BE(table('head') + 50) === 1
      ? (glyph) => font.readUInt32BE(table('loca') + 4 * glyph)
      : (glyph) => 2 * font.readUInt16BE(table('loca') + 2 * glyph);
  return new Map(characters.map((text, glyph) => [text, offsetOf(glyph + 1) - offsetOf(glyph)]));
}

test('the file holds a drawn glyph for each Chinese character, rare ones included', async () => {
  const sizes = outlineSizes(await sourceOf({}));
  const wanted = Array.from('缴费通知单成都犇鑫生物陆万柒仟叁佰肆拾捌元壹角分示范银行');
  expect(wanted.filter((character) => !(sizes.get(character) > 10))).toEqual([]);
});

test('a character that the font lacks gets a stand-in and a footnote, never an empty box', async () => {
  const sizes = outlineSizes(await sourceOf({ tenantName: '𠮷祥\u200b生物' }));
  expect(Array.from('〓印不出').filter((character) => !(sizes.get(character) > 10))).toEqual([]);
  expect(outlineSizes(await sourceOf({ tenantName: '吉祥\u200b生物' })).has('〓')).toBe(false);
});

test('the listed ranges are the characters of the font', () => {
  const file = '@expo-google-fonts/noto-sans-sc/400Regular/NotoSansSC_400Regular.ttf';
  const { font } = new PDFDocument().font(createRequire(import.meta.url).resolve(file))['_font'];
  const listed = new RegExp(`[${FONT_RANGES}]`, 'u');
  const differing = Array.from({ length: 0x40000 }, (_, code) => code).filter(
    (code) => listed.test(String.fromCodePoint(code)) !== font.hasGlyphForCodePoint(code),
  );
  expect(differing).toEqual([]);
});

test('the longest names still fit one page', async () => {
  const long = (length) => '园'.repeat(length);
  const source = await sourceOf({
    tenantName: `${long(99)}𠮷`,
    contractNo: long(32),
    billNo: long(50),
    premises: long(50),
    payee: { ...notice.payee, accountName: long(60), accountBank: long(60) },
  });
  expect(source.match(/\/Type \/Page\n/g)).toHaveLength(1);
});

test("the park's logo, name and contacts are on the one page, and a default name is not", async () => {
  const logo = `data:image/png;base64,${Buffer.from(paintPng(384, 20, () => [0, 90, 200])).toString('base64')}`;
  const park = {
    name: '云栖'.repeat(15),
    named: true,
    address: '湖畔路'.repeat(20),
    phone: '96110',
  };
  const sizes = outlineSizes(await sourceOf({ park }));
  expect(Array.from('云栖湖畔路').filter((character) => !sizes.has(character))).toEqual([]);
  const source = await sourceOf({ park: { ...park, logo } });
  expect(source).toContain('/Subtype /Image');
  expect(source.match(/\/Type \/Page\b/g)).toHaveLength(1);
  expect(outlineSizes(await sourceOf({ park: { ...park, named: false } })).has('栖')).toBe(false);
});
