import { z } from 'zod';
import { ApiError } from '../errors.ts';
import type { MessageBody } from '../model.ts';
import { allDistinct, lengthOf, text } from './text.ts';

const customId = text(1, 100);
// The first alternative is part of the second, and is far quicker to match.
const EMOJI = /^(?:[\p{Emoji_Presentation}--\p{Regional_Indicator}]|\p{RGI_Emoji})$/v;
const emoji = z.object({ name: z.string().regex(EMOJI, 'must be an emoji') });
const picture = z.object({
  url: z
    .string()
    .regex(/^(https?|attachment):\/\/\S+$/)
    .max(2_048),
});

const embed = z.object({
  title: text(0, 256).optional(),
  description: text(0, 4_096).optional(),
  color: z.int().min(0).max(0xffffff).optional(),
  timestamp: z.iso.datetime({ offset: true }).optional(),
  author: z.object({ name: text(1, 256) }).optional(),
  footer: z.object({ text: text(1, 2_048) }).optional(),
  image: picture.optional(),
  thumbnail: picture.optional(),
  fields: z
    .array(z.object({ name: text(1, 256), value: text(1, 1_024), inline: z.boolean().optional() }))
    .max(25)
    .optional(),
});

const button = z
  .object({
    type: z.literal(2),
    custom_id: customId,
    style: z.int().min(1).max(4),
    label: text(1, 80).optional(),
    emoji: emoji.optional(),
    disabled: z.boolean().optional(),
  })
  .refine((value) => value.label ?? value.emoji, 'needs a label or an emoji');

const selectOption = z.object({
  label: text(1, 100),
  value: text(1, 100),
  description: text(1, 100).optional(),
  emoji: emoji.optional(),
  default: z.boolean().optional(),
});

const select = z.object({
  type: z.literal(3),
  custom_id: customId,
  placeholder: text(0, 150).optional(),
  options: z
    .array(selectOption)
    .min(1)
    .max(25)
    .refine((options) => allDistinct(options.map((option) => option.value)), 'values must differ')
    .refine((options) => options.filter((option) => option.default).length <= 1, 'only one can be the default'),
});

const memberSelect = select.pick({ custom_id: true, placeholder: true }).extend({ type: z.literal(5) });

const row = z.object({
  type: z.literal(1),
  components: z
    .array(z.discriminatedUnion('type', [button, select, memberSelect]))
    .min(1)
    .max(5)
    .refine((all) => all.length === 1 || all.every((each) => each.type === 2), 'a select takes a whole row'),
});

export const messageChange = z.compile(
  z.object({
    content: text(0, 2_000).optional(),
    embeds: z.array(embed).max(10).optional(),
    components: z
      .array(row)
      .max(5)
      .refine(
        (rows) => allDistinct(rows.flatMap((each) => each.components.map((one) => one.custom_id))),
        'custom ids must differ',
      )
      .optional(),
    attachments: z
      .array(z.object({ id: z.coerce.string() }))
      .max(10)
      .optional(),
    flags: z.int().optional(),
  }),
);

export const messageNonce = z.object({
  nonce: z.union([text(0, 25), z.int()]).optional(),
  enforce_nonce: z.boolean().optional(),
});

export type MessageChange = z.infer<typeof messageChange>;

const input = z.object({ custom_id: customId, required: z.boolean().optional() });

const textInput = input
  .extend({
    type: z.literal(4),
    style: z.literal([1, 2]).optional(),
    placeholder: text(0, 100).optional(),
    max_length: z.int().min(1).max(4_000).optional(),
    value: text(1, 4_000).optional(),
  })
  .refine(({ value = '', max_length = 4_000 }) => lengthOf(value) <= max_length, 'the value is too long');

const pickedInput = z.discriminatedUnion('type', [
  input.extend({ type: z.literal(3), options: select.shape.options }),
  input.extend({
    type: z.literal(6),
    default_values: z
      .array(z.object({ id: z.string().regex(/^\d+$/), type: z.literal('role') }))
      .max(1)
      .optional(),
  }),
  input.extend({ type: z.literal(19) }),
]);

export const modal = z.object({
  custom_id: customId,
  title: text(1, 45),
  components: z
    .array(
      z.object({
        type: z.literal(18),
        label: text(1, 45),
        description: text(1, 100).optional(),
        component: z.discriminatedUnion('type', [textInput, pickedInput]),
      }),
    )
    .min(1)
    .max(5)
    .refine((labels) => allDistinct(labels.map((label) => label.component.custom_id)), 'custom ids must differ'),
});

export const suggestions = z.object({
  choices: z.array(z.object({ name: text(1, 100), value: z.union([text(1, 100), z.number()]) })).max(25),
});

/** The rules that span a whole message, as it stands after an edit. */
export function checkWhole({ content, embeds, components, attachments }: MessageBody): void {
  if (!content.trim() && embeds.length + components.length + attachments.length === 0)
    throw new ApiError('emptyMessage');
  let total = 0;
  for (const { title, description, author, footer, fields = [], image, thumbnail } of embeds) {
    const texts = [
      title,
      description,
      author?.name,
      footer?.text,
      ...fields.flatMap(({ name, value }) => [name, value]),
    ];
    const length = texts.reduce((sum, each) => sum + lengthOf(each?.trim() ?? ''), 0);
    if (length === 0 && !image && !thumbnail) throw new ApiError('invalidBody', 'an embed is empty');
    total += length;
    for (const url of [image?.url, thumbnail?.url]) {
      if (url?.startsWith('attachment://') && !attachments.some(({ filename }) => url === `attachment://${filename}`)) {
        throw new ApiError('invalidBody', `${url} is not attached`);
      }
    }
  }
  if (total > 6_000) throw new ApiError('invalidBody', `the embeds hold ${total} characters, more than 6000`);
}
