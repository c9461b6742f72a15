// Usage: node validate-calls.js OPENAPI_FILE RECORDINGS_FOLDER
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';

const [specPath, folder] = process.argv.slice(2);
const spec = JSON.parse(readFileSync(specPath, 'utf8'));
const formats = {
  // The schema gives ids a pattern of its own, which allows for a new attachment's id being its index.
  snowflake: true,
  nonce: true,
  int32: true,
  int64: true,
  double: true,
  'date-time': true,
  uri: true,
};
const ajv = new Ajv2020({ strict: false, formats, inlineRefs: false }).addSchema(spec, 'discord');

// Literal segments such as `@original` must be tried before the parameters that would also match them.
const templates = Object.keys(spec.paths)
  .sort((a, b) => a.split('{').length - b.split('{').length)
  .map((template) => ({ template, pattern: new RegExp(`^${template.replace(/\{\w+\}/g, '[^/]+')}$`) }));

function faultOf({ method, path, body }) {
  const { template } = templates.find(({ pattern }) => pattern.test(path)) ?? {};
  if (!template) return 'there is no such route';
  const pointer = ['paths', template, method.toLowerCase(), 'requestBody', 'content', 'application/json', 'schema'];
  const validate = ajv.getSchema(
    `discord#/${pointer.map((part) => encodeURIComponent(part.replaceAll('/', '~1'))).join('/')}`,
  );
  return validate(body) ? undefined : ajv.errorsText(validate.errors);
}

const calls = readdirSync(folder).flatMap((file) =>
  readFileSync(join(folder, file), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line)),
);
if (calls.length === 0) throw new Error('No calls were recorded');
const tooLong = {
  method: 'POST',
  path: '/interactions/1/t/callback',
  body: { type: 4, data: { embeds: [{ title: 'x'.repeat(257) }] } },
};
if (!faultOf(tooLong)) throw new Error('The schema accepted a body that it should refuse');

const faults = calls.flatMap((call) => {
  const fault = faultOf(call);
  return fault ? `${call.method} ${call.path}: ${fault}\n${JSON.stringify(call.body)}` : [];
});
for (const fault of faults.slice(0, 5)) console.error(fault);
console.log(`bodies: ${calls.length - faults.length} passed, ${faults.length} failed`);
process.exitCode = faults.length > 0 ? 1 : 0;
