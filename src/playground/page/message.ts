import { html, nothing } from 'lit-html';
import type { Guild, Message } from '../standin/model.ts';
import { controlView } from './controls.ts';
import { embedView, pathOf } from './embed.ts';
import { markdown } from './markdown.ts';
import { currentLocale, everyone } from './store.ts';

function chatView({ authorId, content }: Message): unknown {
  const index = everyone().findIndex(({ id }) => id === authorId);
  const author = everyone()[index];
  return html`<article class="message">
    <div class="avatar tone-${index}" aria-hidden="true">${author?.managesServer ? '♛' : index + 1}</div>
    <div class="body">
      <header><b>${author?.name}</b></header>
      <div class="prose">${content}</div>
    </div>
  </article>`;
}

export function messageView(message: Message, guild: Guild): unknown {
  if (message.authorId) return chatView(message);
  const { cause, content, embeds, components, attachments } = message;
  const who = everyone().find(({ id }) => id === cause?.personId)?.name;
  const elsewhere = guild.channels.slice(1).find(({ id }) => id === message.channelId);
  const inEmbeds = embeds.flatMap(({ image, thumbnail }) => [image?.url, thumbnail?.url]);
  const downloads = attachments.filter(({ filename }) => !inEmbeds.includes(`attachment://${filename}`));
  return html`<article class="message ${message.onlyFor ? 'ephemeral' : ''}">
    ${cause?.command ? html`<div class="cause"><b>${who}</b> used <span class="mention">/${cause.command}</span></div>` : nothing}
    ${elsewhere ? html`<div class="cause">Posted in <span class="mention">#${elsewhere.name}</span></div>` : nothing}
    <div class="avatar bot" aria-hidden="true">🐦‍⬛</div>
    <div class="body">
      <header>
        <b>Ravenbox</b><span class="tag">APP</span>
        <small>${new Date(message.sentAt).toLocaleTimeString(currentLocale(), { timeStyle: 'short' })}</small>
      </header>
      ${message.isLoading ? html`<div class="muted">Ravenbox is thinking…</div>` : nothing}
      ${content ? html`<div class="prose">${markdown(content, 'content')}</div>` : nothing}
      ${downloads.map(
        (file) =>
          html`<a class="file" href=${pathOf(file)} download=${file.filename}>📄 ${file.filename}<small>${file.size} bytes</small></a>`,
      )}
      ${embeds.map((embed) => embedView(embed, message))}
      ${components.map(
        (row) => html`<div class="row">
          ${row.components.map((each) => controlView(each, message, guild))}
        </div>`,
      )}
      ${message.onlyFor ? html`<small>👁 Only you can see this</small>` : nothing}
    </div>
  </article>`;
}
