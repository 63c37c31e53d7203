// What depends on today's date: the title's dot and number, and room for what Python will add.
import { dayOf, ROUTES, today } from "./saved.js";

const [dated, { dayZero }] = Object.entries(ROUTES.tables).find(([, route]) => route.dayZero);

function hasResult(id) {
  try {
    return ROUTES.prefix + ROUTES.finished + id in localStorage;
  } catch {
    return false;
  }
}

export function showToday(table, picture) {
  const find = (id) => document.getElementById(id);
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const number = today() - dayZero;
  const due = `${dated}-${number}`;
  const fresh = table === dated && !picture;
  const shown = fresh ? due : `${picture?.id}`;
  const isADay = shown.startsWith(`${dated}-`);
  const waiting = table && shown !== due && !hasResult(due);
  if (fresh && number > 0) find("level-button").firstChild.data += ` ${number}`;
  if (waiting) find("level-button").appendChild(make("i")).dataset.dailyWaiting = "";
  if (!find("next")) {
    if (isADay) find("message").append(make("p", { textContent: "\xa0" }));
  } else if (isADay || (waiting && dayOf(picture.ended * 1000) < today())) {
    find("next").before(make("div", { id: "day-card" }));
  }
}
