// Nx cannot load TypeScript modules on Node 20, so jiti loads the generators for it.
const jiti = require('jiti').createJiti(__filename);

exports.game = jiti('./game.ts').addGame;
exports.registerGames = jiti('./register-games.ts').registerGames;
