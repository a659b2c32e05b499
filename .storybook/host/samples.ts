const urls = import.meta.glob<string>('../../samples/**/*.{csv,xls,xlsx}', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** One of the repository's sample sheets, such as `water/clean.xlsx`. */
export async function sampleFile(path: string): Promise<File> {
  const response = await fetch(urls[`../../samples/${path}`] ?? path);
  return new File([await response.blob()], path.replace(/.*\//, ''));
}
