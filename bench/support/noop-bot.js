// The least that a discord.js bot can do: answer every interaction with one fixed message.
import { Client, Events, GatewayIntentBits } from 'discord.js';

const message = JSON.parse(process.env.MESSAGE);
const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });
client.on(Events.InteractionCreate, (interaction) => interaction.reply(message));
client.once(Events.ClientReady, () => console.log('Logged in'));
await client.login(process.env.DISCORD_TOKEN);
