/** @typedef {import('./compare.js').Change} Change */

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const SIDES = { before: '之前', after: '之后', difference: '差异' };
const SHOWN = { added: ['after'], removed: ['before'], changed: Object.keys(SIDES) };

/** @param {Change} change */
function section({ id, label, change, pixels }) {
  const note = { added: '新增', removed: '已删除', changed: `${pixels} 个像素不同` }[change];
  const figures = Object.entries(SIDES).map(([side, caption]) => {
    const src = `${side}/${encodeURIComponent(id)}.png`;
    const picture = `<a href="${src}"><img loading="lazy" alt="${caption}" src="${src}"></a>`;
    return `<figure><figcaption>${caption}</figcaption>${SHOWN[change].includes(side) ? picture : '无'}</figure>`;
  });
  return `<h2>${escaped(label)} <small>${note}</small></h2><div>${figures.join('')}</div>`;
}

/**
 * The page of before, after and difference.
 * @param {string} revision
 * @param {number} total
 * @param {Change[]} changes
 */
export const reportPage = (revision, total, changes) => `<!doctype html>
<html lang="zh-CN">
<meta charset="utf-8">
<title>视觉对比</title>
<style>
  body { margin: 24px; font: 14px/1.6 system-ui, sans-serif; color: #16232b; }
  h2 { margin: 32px 0 4px; font-size: 16px; }
  small, figcaption { color: #55646e; font-weight: 400; }
  div { display: grid; grid-template-columns: repeat(3, 1fr); gap: 12px; }
  figure { margin: 0; }
  img { max-width: 100%; border: 1px solid #bfc9cf; }
</style>
<h1>视觉对比</h1>
<p>${escaped(revision)} 与工作区相比：共 ${total} 个故事，${changes.length} 个有变化。</p>
${changes.map(section).join('\n')}
</html>
`;
