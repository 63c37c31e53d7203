// What depends on today's date: the title's dot and number, and room for what Python will add.
import { dayOf, hasResult, ROUTES, today, todaysId } from "./saved.js";

export function showToday(bookmark, picture) {
  const find = (id) => document.getElementById(id);
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const number = today() - ROUTES.dayZero;
  const due = todaysId();
  const fresh = bookmark === ROUTES.today && !picture;
  const shown = fresh ? due : `${picture?.id}`;
  const isADay = shown.startsWith(`${ROUTES.today}-`);
  const waiting = bookmark && shown !== due && !hasResult(due);
  if (fresh && number > 0) find("level-button").firstChild.data += ` ${number}`;
  if (waiting) find("level-button").appendChild(make("i")).dataset.dailyWaiting = "";
  if (!find("next")) {
    if (isADay) find("message").append(make("p", { textContent: "\xa0" }));
  } else if (isADay || (waiting && dayOf(picture.ended * 1000) < today())) {
    find("next").before(make("div", { id: "day-card" }));
  }
}
