// The least that a discord.js bot can do: answer every interaction with one fixed embed.
import { Client, Events, GatewayIntentBits } from 'discord.js';

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });
client.on(Events.InteractionCreate, (interaction) =>
  interaction.reply({ embeds: [{ title: 'No-op', description: 'Nothing was opened.' }] }),
);
client.once(Events.ClientReady, () => console.log('Logged in'));
await client.login(process.env.DISCORD_TOKEN);
