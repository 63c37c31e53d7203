// Counts the starts that did not finish, and offers a way in that avoids whatever stops them.

import { ROUTES } from "./saved.js";

const KEY = `${ROUTES.prefix}failed-starts`;
// The ways in. Python does the first (board/rescue.py); the second hides the storage from it.
const [MEND, BARE] = ["mend", "bare"];

function failures() {
  try {
    return Number(localStorage.getItem(KEY)) || 0;
  } catch {
    return 0;
  }
}

function record(count) {
  try {
    if (count) localStorage.setItem(KEY, count);
    else localStorage.removeItem(KEY);
    return true;
  } catch {
    return false;
  }
}

// The way travels in the history, which works with a full store and is no part of any link.
function restart(way) {
  history.replaceState(way, "", origin + location.pathname);
  location.reload();
}

export function watchStarts() {
  const way = [MEND, BARE].find((one) => one === history.state) ?? null;
  const before = failures();
  let counted = true;
  if (way) history.replaceState(null, "");
  if (way === BARE) Object.defineProperty(window, "localStorage", { value: null });
  return {
    way,
    // A third try might hang the page, as the first two may have, with no button to press.
    hopeless: !way && before >= 2,
    // Counted beforehand, since a start that hangs or crashes cannot report it.
    begin() {
      counted = record(before + 1);
    },
    succeed: () => record(0),
    fail: () => way === MEND && restart(BARE),
    retry: () => record(Math.min(failures(), 1)),
    /** The way in to offer, if any. Where failures cannot be counted, one is enough. */
    offer: () => (failures() >= 2 || !counted) && (() => restart(before > 2 ? BARE : MEND)),
  };
}
