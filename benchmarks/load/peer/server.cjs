// boardgame.io with its store in memory, and a small endless card game: play one from a secret hand, and draw one.
const { Server, Origins } = require("boardgame.io/server");

const draw = (random) => random.Die(52);

const cards = {
  name: "cards",
  disableUndo: true,
  setup: ({ ctx, random }) => ({
    hands: ctx.playOrder.map(() => Array.from({ length: 5 }, () => draw(random))),
    scores: ctx.playOrder.map(() => 0),
    last: null,
  }),
  playerView: ({ G, playerID }) => ({ ...G, hands: G.hands.map((hand, seat) => (`${seat}` === playerID ? hand : null)) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    play: ({ G, playerID, random }, place) => {
      G.last = G.hands[playerID][place];
      G.scores[playerID] += G.last;
      G.hands[playerID][place] = draw(random);
    },
  },
};

const server = Server({ games: [cards], origins: [Origins.LOCALHOST] });
// Its own `run` takes a port and no address, and would listen on every interface.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
server.run(0).then(({ appServer }) => console.log(`Play: http://127.0.0.1:${appServer.address().port}`));
