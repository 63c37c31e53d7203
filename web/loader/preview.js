// Fills a pre-rendered screen from the picture of the board that Python stored.

import { ROUTES } from "./saved.js";

const DIGITS = ROUTES.digits;

export const slotsOf = (row) => [...row.querySelectorAll(".slot")];

/** Shows a colour of the palette in a slot, or empties it. */
export function fill(slot, peg) {
  if (peg) {
    slot.dataset.colour = peg.dataset.colour;
    slot.replaceChildren(peg.firstElementChild.cloneNode(true));
  } else {
    delete slot.dataset.colour;
    slot.replaceChildren(Object.assign(document.createElement("span"), { className: "hole" }));
  }
}

export function select(slots, chosen) {
  for (const slot of slots) slot.toggleAttribute("data-selected", slot === chosen);
}

/** Puts the player's screen on the page, and returns the picture that it shows, if any. */
export function showPreview(saved, parts, text) {
  // The picture's words are in the language of its last save.
  const words = (name) => {
    const value = saved.picture?.language === saved.language && saved.picture[name];
    return typeof value === "string" ? value.slice(0, 99) : "";
  };
  const [app, playedRow] = emptyScreen(saved, words, text);
  const palette = slotsOf(app.querySelector("#palette"));
  const marks = text(`marks-${saved.marks}`).split(" ");
  for (const [index, peg] of palette.entries()) {
    peg.firstElementChild.textContent = marks[index] ?? "";
  }
  const picture = fits(saved.picture, app, palette.length) ? saved.picture : null;
  if (saved.progressed) app.querySelector(".invitation").remove();
  if (saved.welcomed || picture?.rows.length) app.querySelector("#welcome").remove();
  if (picture) {
    const fillRow = (row, pegs) => {
      for (const [i, slot] of slotsOf(row).entries()) fill(slot, palette[DIGITS.indexOf(pegs[i])]);
    };
    showRows(app, picture, playedRow, fillRow);
    showNotes(app, picture, palette);
    if (picture.status === "playing") showRowsLeft(app, picture, words);
    else showEnding(app, picture, { fillRow, words, parts, text });
  }
  document.getElementById("app").replaceWith(app);
  const reached = app.querySelectorAll("[data-row]:not([data-state=future])");
  const [rows, last] = [app.querySelector("#rows"), reached[reached.length - 1]];
  if (picture?.rows.length)
    rows.scrollTop = last.offsetTop + last.offsetHeight + 12 - rows.clientHeight;
  const scrolls = rows.scrollHeight > rows.clientHeight + 1;
  document.documentElement.toggleAttribute("data-rows-scroll", scrolls);
  return picture;
}

/** A level's own screen, or one brought to the picture's size. */
function emptyScreen({ bookmark, board, picture }, words, text) {
  const copyOf = (name) => {
    const template = document.getElementById(`screen-${name}`);
    return template && [...document.importNode(template.content, true).children];
  };
  const [pegs, colours, rows] = Array.isArray(picture?.size) ? picture.size.map(Number) : [];
  const own = copyOf(bookmark);
  const sized = !own && colours > 1 && rows > 0 && rows <= ROUTES.mostRows && copyOf(pegs);
  const screen = own ?? (sized || copyOf(board) || copyOf(ROUTES.first));
  const find = (selector) => screen[0].querySelector(selector);
  if (sized) {
    for (const peg of slotsOf(find("#palette")).slice(colours)) peg.remove();
    const future = find("#rows").removeChild(find("#rows").lastChild);
    for (let n = 2; n <= rows; n++) find("#rows").append(numbered(future.cloneNode(true), n));
    find("#palette").dataset.size = colours;
    find(".side b").textContent = rows;
    find("#rule").textContent = words("rule");
    Object.assign(find("#board").dataset, { level: picture.board, mode: picture.mode });
  }
  if (!own)
    find("#level-button").firstChild.data =
      words("title") || text(`title-${bookmark}`) || text("loading");
  if (!own && !sized && !board) screen[0].dataset.unknown = "";
  return screen;
}

function fits(picture, app, colours) {
  const pegs = Number(app.querySelector("#board").dataset.pegs);
  const row = `[.${DIGITS.slice(0, colours)}]{${pegs}}`;
  const is = (pattern) => (value) =>
    typeof value === "string" && RegExp(`^${pattern}$`).test(value);
  const playing = picture?.status === "playing";
  return (
    Array.isArray(picture?.rows) &&
    picture.rows.length + playing <= app.querySelectorAll("[data-row]").length &&
    picture.rows.every(is(`${row}=\\d,\\d`)) &&
    is(row)(picture.draft) &&
    Number.isInteger(picture.selected) &&
    (playing || (is("(won|lost)")(picture.status) && is(row)(picture.code) && picture.rows.length))
  );
}

function numbered(row, number) {
  for (const element of [row, ...row.querySelectorAll("[id]")]) {
    element.id = element.id.replace(/\d+/, number);
  }
  row.dataset.row = number;
  (row.querySelector(".number span") ?? row.querySelector(".number")).textContent = number;
  return row;
}

function showRows(app, picture, playedRow, fillRow) {
  const [current, ...future] = app.querySelectorAll("[data-row]");
  const played = picture.rows.map((turn, index) => {
    const [pegs, exact, misplaced] = turn.split(/[=,]/);
    const row = numbered(playedRow.cloneNode(true), index + 1);
    fillRow(row, pegs);
    // Its names are still those of an empty row, until Python redraws it.
    row.setAttribute("aria-hidden", "true");
    for (const control of row.querySelectorAll("[data-value]")) {
      control.dataset.value = control.dataset.value.replace(/\d+/, index + 1);
    }
    Object.assign(row.querySelector("[data-clue]").dataset, { exact, misplaced });
    row.querySelector("b.exact").dataset.count = exact;
    row.querySelector("b.misplaced").dataset.count = misplaced;
    for (const [place, pip] of row.querySelectorAll("i").entries()) {
      if (place < +exact + +misplaced) pip.className = place < exact ? "exact" : "misplaced";
    }
    return row;
  });
  if (picture.status === "playing") {
    fillRow(numbered(current, played.length + 1), picture.draft);
    select(slotsOf(current), slotsOf(current)[picture.selected - 1]);
    played.push(current);
  }
  app.querySelector("#rows").replaceChildren(...played, ...future.slice(played.length - 1));
}

/** Python has done the bookkeeping. The later style sheet draws these, and they take no room. */
function showNotes(app, { signs, shield }, palette) {
  const make = (tag, className) => Object.assign(document.createElement(tag), { className });
  const sign = (peg, slot) => {
    const name = `${signs?.[peg.dataset.colour - 1]}`.split(",")[slot];
    const [, kind, implied] = /^(out|in|here|not-here)(\?)?$/.exec(name) ?? [];
    if (!kind) return;
    peg.dataset.sign = peg.dataset.note = kind;
    peg.toggleAttribute("data-implied", !!implied);
    peg.append(make("i", "sign"));
  };
  for (const peg of palette) sign(peg, 0);
  for (const peg of app.querySelectorAll("[data-state=played] .slot")) sign(peg, peg.dataset.slot);
  for (const [slot, cover] of app.querySelectorAll(".cover").entries()) {
    const left = palette.filter((_, index) => shield?.[slot]?.includes?.(DIGITS[index]));
    if (!left.length) continue;
    cover.dataset.left = left.length;
    cover.replaceChildren();
    for (const peg of left) fill(cover.appendChild(make("span", "slot")), peg);
    if (left.length === 1) cover.after(make("i", "sign pencil"));
  }
}

function showRowsLeft(app, picture, words) {
  const [count, caption] = app.querySelector(".side").children;
  count.textContent -= picture.rows.length;
  caption.textContent = words("left") || caption.textContent;
}

function showEnding(app, picture, { fillRow, words, parts, text }) {
  const line = (tag, id) =>
    Object.assign(document.createElement(tag), { id, textContent: words(id) });
  const code = app.querySelector("#code .slots");
  // A code that has not been revealed is all dots.
  if (picture.code.includes(".")) showRowsLeft(app, picture, words);
  else {
    fillRow(code, picture.code);
    code.dataset.secret = "";
    app.querySelector(".side").textContent = text("the-code");
  }
  app.querySelector("#board").dataset.status = picture.status;
  for (const copy of app.querySelectorAll("button.number")) {
    const number = copy.firstElementChild;
    number.className = "number";
    copy.replaceWith(number);
  }
  app.querySelector("#message").replaceChildren(line("strong", "result"), line("p", "best"));
  if (Array.isArray(picture.verdicts)) showVerdicts(app, picture, line("p", "praise"));
  app.querySelector("#controls").replaceWith(parts.querySelector("#controls").cloneNode(true));
  if (picture.room > 0) {
    app.querySelector("#controls").style.paddingTop = `${Math.min(picture.room, 200)}px`;
  }
  for (const button of app.querySelectorAll("#next button")) {
    button.textContent = words(`label-${button.dataset.action}`) || button.textContent;
  }
}

function showVerdicts(app, { verdicts, flawless }, praise) {
  app.querySelector("#result").after(praise);
  if (flawless) praise.className = "flawless";
  app.querySelector("#board").toggleAttribute("data-flawless", Boolean(flawless));
  for (const [index, verdict] of verdicts.entries()) {
    const row = app.querySelector(`#row-${index + 2}`);
    if (!row) return;
    row.dataset.verdict = verdict;
    row.appendChild(document.createElement("i")).dataset.verdictSign = verdict;
  }
}
