import { PermissionsBitField } from 'discord.js';

export const PERMISSIONS: Readonly<PermissionsBitField> = new PermissionsBitField([
  'ViewChannel',
  'SendMessages',
  'EmbedLinks',
  'AttachFiles',
  'UseExternalEmojis',
  'ManageRoles',
]).freeze();

/** discord.js's own link would point at DISCORD_API_URL, which may be a proxy. */
export function inviteUrlOf(applicationId: string): string {
  const permissions = String(PERMISSIONS.bitfield);
  const query = new URLSearchParams({ client_id: applicationId, scope: 'bot applications.commands', permissions });
  return `https://discord.com/oauth2/authorize?${query}`;
}
