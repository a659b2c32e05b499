import { refusalCodes, serverKeyCall, TOKEN_HEADER, type Call } from '@biopark/domain/internal';
import { convertSchema } from '@sodaru/yup-to-json-schema';
import type { AnySchema } from 'yup';
import type { Handler } from '../../platform/backend/handler.ts';
import generated from './answerSchemas.json' with { type: 'json' };

const DESCRIPTION =
  'JSON request bodies are described as they are before sealing. On the wire each travels in the ' +
  'envelope { endata, enkey, timestamp, nonce, sign }, and the data of its answer comes back sealed. ' +
  'A server with BIOPARK_PLAIN_JSON=true also takes and answers them as described.';

const binary = { type: 'string', format: 'binary' };

/** Each call's `data`, by its path. `npm run record` writes them from the call tables' types. */
const answers: Record<string, object | undefined> = generated.answers;

const component = (name: string) => ({ $ref: `#/components/schemas/${name}` });

const answerWith = (codes: number[], data: object) => ({
  type: 'object',
  required: ['rsCode', 'rsCause', 'data'],
  properties: { rsCode: { type: 'integer', enum: codes }, rsCause: { type: 'string' }, data },
});

const refused = { 'application/json': { schema: component('Refusal') } };

const answerTo = ({ path, transport }: Call) => ({
  description: 'rsCode 0 is success; any other is a refusal with a Chinese rsCause.',
  content:
    transport === 'download'
      ? { 'application/octet-stream': { schema: binary }, ...refused }
      : {
          'application/json': {
            schema: { oneOf: [answerWith([0], answers[path] ?? {}), component('Refusal')] },
          },
        },
});

/** `/bill/water/list` is `billWaterList`. A released path never changes, so neither does its name. */
const operationIdOf = ({ path }: Call) =>
  path
    .replace(/\{(\w+)\}/g, 'by/$1')
    .slice(1)
    .replace(/[/_-]+(\w)/g, (_, letter: string) => letter.toUpperCase());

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
    operationId: operationIdOf(call),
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
      200: answerTo(call),
      ...(access !== 'public' && { 401: { description: 'No session.', content: refused } }),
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
          operationId: operationIdOf(serverKeyCall),
          summary: '信封公钥与服务器时间',
          tags: ['sys'],
          security: [],
          responses: { 200: answerTo(serverKeyCall) },
        },
      },
      ...Object.fromEntries(paths),
    },
    components: {
      securitySchemes: { token: { type: 'apiKey', in: 'header', name: TOKEN_HEADER } },
      schemas: {
        ...generated.components,
        // A slow import has sent its HTTP status by the time that it meets a fault.
        Refusal: answerWith([...Object.values(refusalCodes), 500, 503], {
          anyOf: [component('RefusalDetails'), { type: 'null' }],
        }),
      },
    },
  };
}
