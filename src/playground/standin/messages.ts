import { EventEmitter } from 'node:events';
import { LRUCache } from 'lru-cache';
import { ApiError } from './errors.ts';
import type { Attachment, Message, MessageBody } from './model.ts';
import { checkWhole, type MessageChange } from './rules/message.ts';
import { discordNow, snowflake } from './snowflake.ts';

export interface File {
  readonly name: string;
  readonly bytes: Buffer;
}

export const FILE_LIMIT_BYTES = 10 * 1024 * 1024;

const BLANK: MessageBody = { content: '', embeds: [], components: [], attachments: [] };

type Envelope = Pick<Message, 'channelId' | 'onlyFor' | 'cause' | 'authorId'>;

/** The most recent messages and files of every channel. */
export class Messages extends EventEmitter<{ change: [] }> {
  /** Discord's lists of addresses and emoji are its own. While this is set, those that match are not on them. */
  rejected: RegExp | undefined;
  readonly #messages = new LRUCache<string, Message>({ max: 5_000 });
  readonly #files = new LRUCache<string, Buffer>({
    maxSize: 20 * FILE_LIMIT_BYTES,
    sizeCalculation: (bytes) => bytes.length + 1,
  });
  readonly #origin: string;

  constructor(origin: string) {
    super();
    this.#origin = origin;
  }

  /** Oldest first. */
  all(): Message[] {
    return [...this.#messages.values()].sort((a, b) => a.id.length - b.id.length || (a.id < b.id ? -1 : 1));
  }

  find(id: string): Message | undefined {
    return this.#messages.get(id);
  }

  get(id: string | undefined): Message {
    const message = id && this.find(id);
    if (!message) throw new ApiError('unknownMessage');
    return message;
  }

  post(envelope: Envelope, change: MessageChange, files: readonly File[]): Message {
    return this.#store(this.#changed(blank(envelope), change, files));
  }

  postLoading(envelope: Envelope): Message {
    return this.#store({ ...blank(envelope), isLoading: true });
  }

  edit(id: string | undefined, change: MessageChange, files: readonly File[]): Message {
    const before = this.get(id);
    const editedAt = before.isLoading ? undefined : discordNow().toISOString();
    return this.#store({ ...this.#changed(before, change, files), editedAt });
  }

  delete(id: string | undefined): void {
    this.#messages.delete(this.get(id).id);
    this.emit('change');
  }

  upload({ name, bytes }: File): Attachment {
    const id = snowflake();
    const path = `/attachments/${id}/${encodeURIComponent(name)}`;
    this.#files.set(id, bytes);
    return { id, filename: name, size: bytes.length, url: `${this.#origin}${path}` };
  }

  download(attachmentId: string): Buffer | undefined {
    return this.#files.get(attachmentId);
  }

  #changed(before: Message, change: MessageChange, files: readonly File[]): Message {
    if (files.some(({ bytes }) => bytes.length > FILE_LIMIT_BYTES)) throw new ApiError('tooLarge');
    const kept = before.attachments.filter(({ id }) => change.attachments?.some((each) => each.id === id) ?? true);
    const { content = before.content, embeds = before.embeds, components = before.components } = change;
    const attachments = [...kept, ...files.map((file) => this.upload(file))];
    const message = { ...before, content, embeds, components, attachments, isLoading: false };
    checkWhole(message);
    if (this.rejected?.test(JSON.stringify(decorationsOf(message))))
      throw new ApiError('invalidBody', 'a picture or an emoji');
    return message;
  }

  #store(message: Message): Message {
    this.#messages.set(message.id, message);
    this.emit('change');
    return message;
  }
}

function decorationsOf({ embeds, components }: MessageBody): unknown[] {
  const controls = components.flatMap((row) => row.components);
  return [
    embeds.map(({ image, thumbnail }) => [image, thumbnail]),
    controls.map((control) =>
      control.type === 3 ? control.options.map(({ emoji }) => emoji) : control.type === 2 && control.emoji,
    ),
  ];
}

function blank(envelope: Envelope): Message {
  return { ...BLANK, ...envelope, id: snowflake(), sentAt: new Date().toISOString() };
}
