import { expect, test } from 'vitest';
import { cleanHtml } from './cleanHtml.ts';

test('keeps what the editor makes', () => {
  const html =
    '<h3>范围</h3><ul><li><p><strong>注册</strong></p></li></ul><a href="https://park.example/">官网</a><img src="data:image/png;base64,AAAA" alt="图">';
  expect(cleanHtml(html)).toBe(html);
});

test('keeps tables, raised figures, numbering and uploaded pictures', () => {
  const html =
    '<table><tbody><tr><th colspan="2">浓度</th></tr><tr><td rowspan="3">10<sup>6</sup></td><td>CO<sub>2</sub></td></tr></tbody></table><ol start="4"><li><img data-file="0a1b" alt="图"></li></ol>';
  expect(cleanHtml(html)).toBe(html);
});

test.each([
  ['<td colspan="1" rowspan="x" width="9">甲</td>', '<td>甲</td>'],
  ['<img data-file="../a"><p data-file="a">', '<img><p>'],
  ['<p onclick="x()" style="color:red">甲</p><script>x()</script>', '<p>甲</p>'],
  ['<a href="javascript:x()">甲</a>', '<a>甲</a>'],
  ['<img src="https://park.example/a.png">', '<img>'],
  [`<img src="data:image/png;base64,${'A'.repeat(7000)}">`, '<img>'],
])('drops the rest (%#)', (html, cleaned) => {
  expect(cleanHtml(html)).toBe(cleaned);
});
