// Loaded into the bot's process. The error has a token among its properties, as those of discord.js do.
process.on('SIGUSR2', () => {
  Promise.reject(Object.assign(new Error('Nobody awaited this'), { token: process.env.DISCORD_TOKEN }));
});
