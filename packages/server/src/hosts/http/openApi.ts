import { serverKeyCall, TOKEN_HEADER } from '@biopark/domain/internal';
import { convertSchema } from '@sodaru/yup-to-json-schema';
import type { AnySchema } from 'yup';
import type { Handler } from '../../platform/backend/handler.ts';

const DESCRIPTION =
  'JSON request bodies are described as they are before sealing. On the wire each travels in the ' +
  'envelope { endata, enkey, timestamp, nonce, sign }, and the data of its answer comes back sealed.';

const binary = { type: 'string', format: 'binary' };

const answer = {
  description:
    'rsCode 0 is success; 400, 403, 404, 409 and 429 are refusals with a Chinese rsCause.',
  content: { 'application/json': { schema: { $ref: '#/components/schemas/Answer' } } },
};

function operation({ call, title, access, input }: Handler) {
  const schema = convertSchema(input as AnySchema);
  const parameters = Object.entries(schema.properties ?? {}).map(([name, property]) => {
    const inPath = call.path.includes(`{${name}}`);
    return {
      name,
      in: inPath ? 'path' : 'query',
      required: inPath || (schema.required?.includes(name) ?? false),
      schema: property,
    };
  });
  const file = { type: 'object', required: ['file'], properties: { file: binary } };
  return {
    summary: title,
    tags: [call.path.split('/')[1]],
    'x-access': access,
    ...(access === 'public' && { security: [] }),
    ...(call.transport === 'json'
      ? { requestBody: { required: true, content: { 'application/json': { schema } } } }
      : { parameters }),
    ...(call.transport === 'upload' && {
      requestBody: { required: true, content: { 'multipart/form-data': { schema: file } } },
    }),
    responses: {
      200:
        call.transport === 'download'
          ? {
              ...answer,
              content: { 'application/octet-stream': { schema: binary }, ...answer.content },
            }
          : answer,
      ...(access !== 'public' && { 401: { description: 'No session.' } }),
    },
  };
}

/** Describes the API from the very schemas that validate its input. */
export function describeApi(handlers: readonly Handler[], apiBase: string, version: string) {
  const paths = handlers.map((handler) => {
    const { path, transport } = handler.call;
    return [
      path,
      { [transport === 'json' || transport === 'upload' ? 'post' : 'get']: operation(handler) },
    ];
  });
  return {
    openapi: '3.1.0',
    info: { title: 'biopark', version, description: DESCRIPTION },
    servers: [{ url: apiBase }],
    security: [{ token: [] }],
    paths: {
      [serverKeyCall.path]: {
        get: {
          summary: '信封公钥与服务器时间',
          tags: ['sys'],
          security: [],
          responses: { 200: answer },
        },
      },
      ...Object.fromEntries(paths),
    },
    components: {
      securitySchemes: { token: { type: 'apiKey', in: 'header', name: TOKEN_HEADER } },
      schemas: {
        Answer: {
          type: 'object',
          required: ['rsCode', 'rsCause', 'data'],
          properties: { rsCode: { type: 'integer' }, rsCause: { type: 'string' }, data: {} },
        },
      },
    },
  };
}
