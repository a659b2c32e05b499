import { DRAWINGS } from '../park';

const stored = new Map<string, File>();

export async function POST(request: Request) {
  const file = (await request.formData()).get('file');
  if (!(file instanceof File) || file.size > DRAWINGS.maxBytes)
    return new Response(null, { status: 400 });
  const id = crypto.randomUUID();
  stored.set(id, file);
  return Response.json({ id, name: file.name, size: file.size });
}

export function GET(request: Request) {
  const file = stored.get(new URL(request.url).searchParams.get('id') ?? '');
  if (!file) return new Response(null, { status: 404 });
  return new Response(file, { headers: { 'Content-Disposition': 'attachment' } });
}
