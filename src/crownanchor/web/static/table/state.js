// The server's latest word, and look-ups in it. Nothing here knows a rule.

const { dataset, classList } = document.body;

export const code = dataset.code;
export const isTv = classList.contains("tv");

export const state = {
  /** The update on screen. While a throw is shown, newer ones wait their turn. */
  view: null,
  kit: null,
  addresses: [],
  isAnimating: false,
};

const colours = dataset.colours.split(" ");

export const seatOf = (id) => state.view.table.seats.find((seat) => seat.id === id);
export const playerOf = (id) => state.view.game?.players.find((player) => player.seat === id);
export const isMine = (id) => state.view.you.seats.includes(id);
export const controls = (id) => state.view.you.host || isMine(id);
export const betsOf = (id) => state.view.game.piles.filter((pile) => pile.seat === id);

/** A seat's place in the ring, which picks its colour and its piece. */
export function orderOf(id) {
  const inGame = state.view.game?.players.findIndex((player) => player.seat === id) ?? -1;
  return inGame >= 0 ? inGame : state.view.table.seats.findIndex((seat) => seat.id === id);
}

export const colourOf = (id) => colours[orderOf(id) % colours.length];
export const initialOf = (id) => [...seatOf(id).name][0].toUpperCase();
export const signed = (number) => (number > 0 ? `+${number}` : String(number).replace("-", "−"));
export const coinsInWords = (coins) => `${coins} ${coins === 1 ? "coin" : "coins"}`;

export function standings({ game }) {
  const won = (player) => Number(game.winners.includes(player.seat));
  return [...game.players].sort((a, b) => won(b) - won(a) || b.gain - a.gain);
}

export function notesOn(seat) {
  const { game, table, you } = state.view;
  const player = playerOf(seat.id);
  const notes = {
    you: isMine(seat.id) && you.seats.length === 1 && seat.name !== "You",
    host: seat.host && !game && table.seats.filter((each) => each.host).length === 1,
    bot: seat.bot,
    "sitting out": seat.presence === "sitting-out",
    left: seat.presence === "left",
    out: player?.out,
    watching: game && !player && seat.presence === "here",
    offline: !seat.online && !seat.bot && seat.presence === "here",
  };
  return Object.keys(notes).filter((note) => notes[note]);
}
