// The players: their purses and markers during a game, and their order before it.

import { byId, make, setText, syncList, syncOptions } from "../dom.js";
import { pieceFor } from "./kit.js";
import { send } from "./link.js";
import { openSeat } from "./seat-sheet.js";
import {
  colourOf,
  initialOf,
  isMine,
  isTv,
  notesOn,
  orderOf,
  playerOf,
  seatOf,
  signed,
  state,
} from "./state.js";

const CROWD = 12;

export const markers = { banker: byId("banker-marker"), roller: byId("roller-marker") };

export const seatElement = (id) => byId("seats").querySelector(`[data-key="${id}"] .seat`);

export function drawSeats() {
  const { game, table } = state.view;
  const watching = table.seats.filter((seat) => !playerOf(seat.id));
  const everyone = [...game.players.map((player) => seatOf(player.seat)), ...watching];
  const hasLeft = (seat) => seat.presence === "left";
  const staying = everyone.filter((seat) => !hasLeft(seat));
  // Leavers give way in a crowd. A host may still need to tap one, and a television cannot scroll.
  const isCrowd = everyone.length > CROWD;
  const seats = isCrowd ? [...staying, ...(isTv ? [] : everyone.filter(hasLeft))] : everyone;
  const rows = Math.ceil(seats.length / 6);
  const columns = Math.max(2, Math.ceil(seats.length / rows));
  byId("seats").style.setProperty("--columns", columns);
  byId("seats").classList.toggle("crowded", seats.length > 4);
  byId("seats").classList.toggle("cramped", columns > 4);
  byId("seats").classList.toggle("thronged", seats.length > CROWD);
  const create = ({ id }) =>
    make("li", {}, personButton(id, "seat", "purse", "gain", "markers", "change"));
  syncList(byId("seats"), seats, (seat) => seat.id, create, drawSeat);
  for (const [role, marker] of Object.entries(markers)) {
    const holder = seatElement(game[role])?.querySelector(".markers");
    marker.hidden = !holder;
    if (holder && marker.parentElement !== holder) holder.append(marker);
  }
}

/** What the throw did to each seat. It stays up until the next, for those who pay in real coins. */
export function showChanges(before, after) {
  for (const row of byId("seats").children) {
    const [was, is] = [before, after].map((game) =>
      game?.players.find((player) => player.seat === Number(row.dataset.key)),
    );
    const change = was && is ? is.gain - was.gain : 0;
    const element = row.querySelector(".change");
    setText(element, change ? signed(change) : "");
    element.classList.toggle("up", change > 0);
  }
}

export function drawParty() {
  const { table, you } = state.view;
  const create = ({ id }) =>
    make("li", {}, personButton(id, "person"), stepButton(id, -1), stepButton(id, 1));
  syncList(
    byId("party"),
    table.seats,
    (seat) => seat.id,
    create,
    (row, seat, index) => {
      const [person, earlier, later] = row.children;
      drawPerson(person, seat);
      earlier.hidden = later.hidden = !you.host;
      earlier.disabled = index === 0;
      later.disabled = index === table.seats.length - 1;
      earlier.setAttribute("aria-label", `Move ${seat.name} up`);
      later.setAttribute("aria-label", `Move ${seat.name} down`);
    },
  );
  const present = table.seats.filter((seat) => seat.presence === "here");
  const options = present.map((seat) => [seat.id, seat.name]);
  for (const select of byId("declare").querySelectorAll("select")) {
    const chosen = present.find((seat) => seat.id === table[select.name]);
    const usual = select.name === "banker" ? "The first seat" : "By the rules";
    syncOptions(select, [["", usual], ...options], chosen?.id);
    select.parentElement.hidden = select.name === "banker" && !state.kit.hasBank;
  }
}

function personButton(id, className, ...extras) {
  const parts = ["badge", "name", "note", ...extras].map((part) =>
    make("span", { className: part }),
  );
  parts[0].setAttribute("aria-hidden", "true");
  return isTv
    ? make("div", { className }, ...parts)
    : make("button", { className, onclick: () => openSeat(id) }, ...parts);
}

function stepButton(id, step) {
  const onclick = () => {
    const seats = state.view.table.seats.map((seat) => seat.id);
    const index = seats.indexOf(id);
    seats.splice(index + step, 0, ...seats.splice(index, 1));
    send("reorder", { seats });
  };
  return make("button", { className: "step", onclick });
}

function drawPerson(element, seat) {
  const [badge, name, note] = element.children;
  const hasPiece = Boolean(playerOf(seat.id)?.piece);
  const look = hasPiece ? `piece ${orderOf(seat.id)}` : initialOf(seat.id);
  element.style.setProperty("--seat", colourOf(seat.id));
  if (badge.dataset.look !== look)
    badge.replaceChildren(hasPiece ? pieceFor(orderOf(seat.id)) : look);
  badge.dataset.look = look;
  setText(name, seat.name);
  setText(note, notesOn(seat).join(", "));
}

function drawSeat(row, seat) {
  const element = row.firstElementChild;
  const player = playerOf(seat.id);
  drawPerson(element, seat);
  setText(element.querySelector(".purse"), player?.purse ?? "");
  setText(element.querySelector(".gain"), player ? signed(player.gain) : "");
  element.classList.toggle("mine", isMine(seat.id));
  element.classList.toggle("awaited", Boolean(player?.due || player?.throw));
  element.classList.toggle("away", !player || Boolean(player.out) || seat.presence !== "here");
  element.classList.toggle("unlinked", !seat.online && !seat.bot);
}

byId("declare").addEventListener("change", () => {
  const selects = [...byId("declare").querySelectorAll("select")];
  send(
    "declare",
    Object.fromEntries(selects.map(({ name, value }) => [name, Number(value) || null])),
  );
});
