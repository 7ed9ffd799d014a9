// Whose turn it is, and the end of the game.

import { byId, make, setText, syncList } from "../dom.js";
import { nudge } from "./sound.js";
import { betsOf, isMine, notesOn, playerOf, seatOf, signed, standings, state } from "./state.js";
import { speak } from "./story.js";

const pageTitle = document.title;

export function drawPrompt({ acting, own, mayThrow }) {
  const { game, you } = state.view;
  const call = callToAct(acting, own, mayThrow);
  const banks = own.length === 1 && own[0].seat === game.banker ? "You hold the bank." : "";
  const advice =
    game.paused && you.host ? "Under Table, you can add a player or end the game." : "";
  const isWatching = you.seats.length === 1 && notesOn(seatOf(you.seats[0])).includes("watching");
  const wait = isWatching ? "You are watching, and will play in the next game." : "";
  const followed = own.length === 1 ? own[0] : playerOf(game.roller);
  const outlook = followed?.outlook;
  if (call && call !== byId("status").textContent) speak(call);
  if (call && !document.body.classList.contains("your-turn")) nudge();
  setText(byId("status"), call || game.status);
  setText(byId("outlook"), game.over ? "" : advice || wait || outlook || banks);
  showTurn(Boolean(call));
  drawEnding();
}

export function showTurn(isMyTurn) {
  document.body.classList.toggle("your-turn", isMyTurn);
  document.title = isMyTurn ? `Your turn! ${pageTitle}` : pageTitle;
}

function callToAct(acting, own, mayThrow) {
  const { game, table } = state.view;
  const whose = (id) =>
    isMine(id) && (own.length === 1 || seatOf(id).name === "You") ? "Your" : `${seatOf(id).name}'s`;
  const stakes = playerOf(acting)?.stakes;
  if (stakes && !betsOf(acting).length && !mayThrow) {
    const where = Object.keys(stakes).length > 1 ? "a spot" : "the middle";
    return `${whose(acting)} bet: tap ${where}.`;
  }
  if (!mayThrow) return "";
  return `${whose(game.roller)} throw${table.setup.real_dice ? ": tap each face below." : "."}`;
}

function drawEnding() {
  const { game } = state.view;
  const ending = byId("ending");
  const hasJustEnded = game.over && ending.hidden;
  ending.hidden = !game.over;
  byId("play").classList.toggle("over", game.over);
  if (!game.over) return;
  setText(byId("result"), game.status);
  byId("play-on").hidden = !game.can_play_on;
  const create = () => make("tr", {}, make("th", { scope: "row" }), make("td"), make("td"));
  syncList(
    byId("standings"),
    standings(state.view),
    (player) => player.seat,
    create,
    (row, player) => {
      const cells = [seatOf(player.seat).name, player.purse, signed(player.gain)];
      cells.forEach((text, index) => setText(row.children[index], text));
      row.classList.toggle("winner", game.winners.includes(player.seat));
    },
  );
  if (hasJustEnded) ending.focus();
}
