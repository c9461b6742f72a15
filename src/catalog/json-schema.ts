import { z } from 'zod';
import { catalogFormat } from './format.ts';

/** The catalog format for editors. It knows each value's shape, but not what one entry says of another. */
export function catalogJsonSchema(): object {
  const withSchemaKey = catalogFormat.extend({ $schema: z.string().optional() });
  return z.toJSONSchema(withSchemaKey.meta({ title: 'Ravenbox catalog, format 1' }), {
    target: 'draft-7',
    io: 'input',
  });
}
