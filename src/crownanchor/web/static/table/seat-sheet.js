// What can be done with one seat: by its own player, and by the host.

import { byId, make, setText, syncList } from "../dom.js";
import { newSecret } from "../memory.js";
import { send } from "./link.js";
import { qrCode, tableLink } from "./share.js";
import {
  coinsInWords,
  controls,
  isMine,
  notesOn,
  playerOf,
  seatOf,
  signed,
  state,
} from "./state.js";

const sheet = byId("seat");
let id = null;

export function openSeat(seat) {
  id = seat;
  byId("rename").elements.name.value = seatOf(id).name;
  byId("hand-over").replaceChildren();
  sheet.showModal();
  drawSeatSheet();
}

export function drawSeatSheet() {
  if (!sheet.open) return;
  const seat = seatOf(id);
  if (!seat) return sheet.close();
  const { game, you } = state.view;
  const player = playerOf(id);
  const purse = player
    ? [`${coinsInWords(player.purse)} in hand`, `gain ${signed(player.gain)}`]
    : [];
  setText(byId("seat-title"), seat.name);
  setText(byId("seat-about"), [...purse, ...notesOn(seat)].join(", "));
  byId("rename").hidden = !controls(id);
  byId("top-up").hidden = !you.host || !player || game.over;
  syncList(
    byId("seat-actions"),
    actionsFor(seat).filter((action) => action.when),
    (action) => action.label,
    (action) => make("button", { className: "quiet" }, action.label),
    (button, action) => (button.onclick = action.run),
  );
}

function actionsFor({ name, presence, bot, online, host }) {
  const isHost = state.view.you.host;
  const isHere = presence === "here";
  const sends = (type, fields) => () => command(type, fields);
  const asks = (question, type) => () => confirm(question) && command(type);
  const isInPlay = playerOf(id) && !state.view.game.over && !bot;
  return [
    { label: "Play for them", when: isHost && isInPlay && !isMine(id), run: actFor },
    { label: "Sit out", when: controls(id) && isHere, run: sends("sit-out") },
    { label: "Come back", when: controls(id) && !isHere, run: sends("return") },
    { label: "Leave", when: isMine(id) && presence !== "left", run: sends("leave") },
    { label: "Let a bot play", when: controls(id) && !bot, run: sends("autoplay", { bot: true }) },
    { label: "Stop the bot", when: controls(id) && bot, run: sends("autoplay", { bot: false }) },
    { label: "Hand to a new phone", when: isHost, run: handOver },
    {
      label: "Make host",
      when: isHost && online && !host,
      run: asks(`Let ${name} host instead of you?`, "hand-hosting"),
    },
    { label: "Remove", when: isHost, run: asks(`Remove ${name} from the table?`, "remove") },
  ];
}

async function command(type, fields) {
  if (await send(type, { seat: id, ...fields })) sheet.close();
}

function actFor() {
  sheet.close();
  sheet.dispatchEvent(new CustomEvent("act-for", { detail: id }));
}

async function handOver() {
  const key = newSecret();
  const { name } = seatOf(id);
  if (!(await send("hand-seat", { seat: id, key }))) return;
  const link = `${tableLink()}#key=${key}`;
  byId("hand-over").replaceChildren(
    make("p", {}, `Show this to ${name} alone. It works once.`),
    qrCode(link),
    make("p", { className: "link" }, link),
  );
  byId("hand-over").scrollIntoView({ block: "end" });
}

byId("rename").addEventListener("submit", (event) => {
  event.preventDefault();
  command("rename", { name: event.target.elements.name.value });
});

byId("top-up").addEventListener("submit", (event) => {
  event.preventDefault();
  command("top-up", { coins: event.target.elements.coins.valueAsNumber });
});
