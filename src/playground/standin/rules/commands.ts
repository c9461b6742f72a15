import { Locale } from 'discord.js';
import { z } from 'zod';
import { accepted } from '../errors.ts';
import { OPTION, type RunnableCommand } from '../model.ts';
import { allDistinct, lengthOf, text } from './text.ts';

const translations = z.partialRecord(z.enum(Locale), text(1, 100)).optional();

const named = {
  name: z
    .string()
    .regex(/^[-_'\p{L}\p{N}]{1,32}$/u)
    .refine((name) => name === name.toLowerCase(), 'must be lower case'),
  description: text(1, 100),
  description_localizations: translations,
};

function siblings<T extends { name: string }>(schema: z.ZodType<T>, most: number): z.ZodArray<z.ZodType<T>> {
  return z
    .array(schema)
    .max(most)
    .refine((all) => allDistinct(all.map((each) => each.name)), 'names must differ');
}

const option = z
  .object({
    ...named,
    type: z.int().min(3).max(11),
    required: z.boolean().optional(),
    autocomplete: z.boolean().optional(),
    choices: z
      .array(
        z.object({ name: text(1, 100), name_localizations: translations, value: z.union([text(1, 100), z.number()]) }),
      )
      .max(25)
      .optional(),
    min_value: z.int().optional(),
    max_value: z.int().optional(),
    max_length: z.int().min(1).max(6_000).optional(),
  })
  .refine((value) => !(value.autocomplete && value.choices), 'cannot have both choices and autocomplete');

const options = siblings(option, 25).refine(
  (all) => all.every((each, index) => index === 0 || !each.required || all[index - 1]?.required),
  'required options must come first',
);

const subcommand = z.object({ ...named, type: z.literal(OPTION.subcommand), options: options.default([]) });

const command = z
  .object({ ...named, options: z.union([options, siblings(subcommand, 25)]).default([]) })
  .refine((value) => sizeOf(value) <= 8_000, 'is larger than 8000 characters');

/** Of a field's translations, only the longest counts, and only in place of a shorter original. */
function sizeOf(part: unknown): number {
  if (typeof part === 'string') return lengthOf(part);
  if (typeof part !== 'object' || !part) return 0;
  const fields = part as Record<string, unknown>;
  const versionsOf = (key: string): unknown[] => [fields[key], ...Object.values(fields[`${key}_localizations`] ?? {})];
  return Object.keys(fields)
    .filter((key) => !key.endsWith('_localizations'))
    .reduce((sum, key) => sum + Math.max(...versionsOf(key).map(sizeOf)), 0);
}

/** Checks a bulk overwrite, and lists what can then be typed. */
export function runnableCommands(body: unknown): RunnableCommand[] {
  return accepted(siblings(command, 100), body).flatMap((top) => {
    const subcommands = top.options.filter((each) => 'options' in each) as z.infer<typeof subcommand>[];
    const runnable = (path: string, { description, description_localizations, options }: typeof top): RunnableCommand =>
      ({ path, description, description_localizations, options }) as RunnableCommand;
    if (subcommands.length === 0) return runnable(top.name, top);
    return subcommands.map((each) => runnable(`${top.name} ${each.name}`, each));
  });
}
