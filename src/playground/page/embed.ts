import type { APIEmbed, APIEmbedField } from 'discord.js';
import { html, nothing } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import type { Attachment, Message } from '../standin/model.ts';
import { markdown } from './markdown.ts';

export function pathOf(attachment: Attachment): string {
  return new URL(attachment.url).pathname;
}

export function embedView(embed: APIEmbed, message: Message): unknown {
  const { author, title, description, fields = [], footer, thumbnail, image } = embed;
  // Set through the DOM, as the page's content security policy allows no style attribute.
  const paint = (element?: Element): void =>
    (element as HTMLElement | undefined)?.style.setProperty(
      '--accent',
      `#${(embed.color ?? 0).toString(16).padStart(6, '0')}`,
    );
  return html`<div class="embed" ${ref(paint)}>
    <div class="embed-text">
      ${author ? html`<div class="embed-author">${author.name}</div>` : nothing}
      ${title ? html`<div class="embed-title">${markdown(title, 'title')}</div>` : nothing}
      ${description ? html`<div class="prose">${markdown(description, 'embed')}</div>` : nothing}
      ${rowsOf(fields, thumbnail ? 2 : 3).map((row) => html`<div class="fields">${row.map(fieldView)}</div>`)}
    </div>
    ${thumbnail ? html`<div class="thumbnail">${pictureView(thumbnail.url, message)}</div>` : nothing}
    ${image ? html`<div class="image">${pictureView(image.url, message)}</div>` : nothing}
    ${footer ? html`<div class="embed-footer">${footer.text}</div>` : nothing}
  </div>`;
}

function fieldView({ name, value }: APIEmbedField): unknown {
  return html`<div><div class="field-name">${markdown(name, 'title')}</div><div class="prose">${markdown(value, 'embed')}</div></div>`;
}

function rowsOf(fields: readonly APIEmbedField[], across: number): APIEmbedField[][] {
  const rows: APIEmbedField[][] = [];
  for (const field of fields) {
    const row = rows.at(-1);
    if (field.inline && row?.[0]?.inline && row.length < across) row.push(field);
    else rows.push([field]);
  }
  return rows;
}

function pictureView(url: string, { attachments }: Message): unknown {
  const attachment = attachments.find(({ filename }) => url === `attachment://${filename}`);
  if (attachment) return html`<img src=${pathOf(attachment)} alt=${attachment.filename} />`;
  return html`<span class="outside" title=${url}>🖼️ Discord shows this picture</span>`;
}
