// Queues input for browser/early.py to replay. Only slots and the palette are previewed.
// Past any other input the board shown is stale: keys are still queued, since they do not depend
// on it, but a tap is refused, and so is all that follows a refusal.
import { showReadiness } from "./dock.js";
import { fill, select, slotsOf } from "./preview.js";
import { ROUTES } from "./saved.js";

const { samePlacePixels, doublePressMs, dragPixels } = ROUTES;

const find = (selector) => document.querySelector(selector);
const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
const under = (event) => document.elementFromPoint(event.clientX, event.clientY);

export function queueTaps(saved, parts, status, styled) {
  const sheet = find("#dialog");
  const listening = new AbortController();
  const inputs = [];
  let dialog = null;
  let stale = false;
  let refused = false;
  // The slot that another tap empties, and the button that a pointer gave the focus to.
  let armed, pointed;
  // The last tap, if it must count only once.
  let once;
  // The press under way, how far it has strayed from its peg, and whether it ended as a drag.
  let press, strayed, dragged;

  function preview(control) {
    const row = find("[data-state=current]");
    const slots = slotsOf(row);
    if (slots.includes(control)) {
      if (control === armed) fill(control, null);
      armed = control.dataset.colour ? control : null;
      select(slots, control);
    } else {
      const at = slots.findIndex((slot) => "selected" in slot.dataset);
      fill(slots.at(at), control);
      armed = null;
      const next = [...slots.slice(at), ...slots].find((slot) => !slot.dataset.colour);
      if (next && saved.advances) select(slots, next);
      row.scrollIntoView({ block: "nearest" });
    }
    showReadiness();
  }

  function refuse() {
    refused = true;
    status.wait(find("#main"), { lock: true, why: "refused" });
  }

  function queue(input, control) {
    // Only Python can tell which board some links lead to.
    if (refused || dialog || !saved.bookmark) return refuse();
    inputs.push(input);
    if (stale) return;
    // With the pencil on, a tap makes a note, which only Python can show.
    stale = saved.picture?.pencil || !control.matches("[data-action=slot], [data-action=place]");
    if (stale) status.wait(control, { lock: true });
    else preview(control);
  }

  async function showRules() {
    const page = await (await fetch(`how-to-play-${saved.language}.html`)).text();
    await styled;
    if (listening.signal.aborted || sheet.open) return;
    const rules = new DOMParser().parseFromString(page, "text/html").getElementById("rules");
    Object.assign(rules, { id: "dialog-help", className: "dialog-body", tabIndex: 0 });
    sheet.firstElementChild.replaceChildren(
      parts.querySelector("#dialog-head").cloneNode(true),
      rules,
    );
    sheet.showModal();
    history.pushState("dialog", "");
  }

  function close() {
    dialog = null;
    sheet.close();
  }

  function tap(target, event) {
    const control = target.closest("button[data-action]");
    const { action, value = "" } = control?.dataset ?? {};
    const { timeStamp: at, clientX, clientY } = event;
    if (once && at - once.timeStamp < doublePressMs && apart(event, once) <= samePlacePixels) {
      return event.preventDefault();
    }
    const onBackdrop = press?.target === sheet && under(event) === sheet;
    once =
      (onBackdrop || control?.matches(":not(.slot, [data-action=undo], [data-repeats])")) && event;
    if (action === "close" || onBackdrop) {
      close();
    } else if (action === "open" && value === "help") {
      dialog = value;
      if (armed && !stale) inputs.push({ at });
      armed = null;
      showRules().catch(() => status.wait(control));
    } else if (control) {
      // Pressing Guess again while it waits is only impatience.
      if (action === "validate" && inputs.at(-1)?.press?.[0] === action) return;
      if (stale) refuse();
      else queue({ at, press: [action, value], point: [clientX, clientY] }, control);
    }
  }

  function clicked(event) {
    if (event.detail && !dialog) pointed = document.activeElement;
    if (!(event.detail && dragged)) tap(event.target, event);
    press = null;
  }

  const gripped = () => press?.target.closest("#app button[data-colour]");

  function released(event) {
    const peg = gripped();
    dragged = peg && Math.max(strayed, apart(event, press)) >= dragPixels;
    // A thumb that slips without leaving its peg meant a tap.
    if (dragged && !strayed) tap(peg, event);
    else if (dragged) refuse();
    if (peg) press = null;
  }

  function typed(event) {
    const { key = "", code, target, altKey, shiftKey, timeStamp: at } = event;
    const command = event.ctrlKey || event.metaKey;
    const onButton = target !== pointed && target.closest("button:not([data-action=slot]), a");
    if (key === "Enter" && event.repeat) return event.preventDefault();
    // The browser turns these into a click.
    if (key === " " || (key === "Enter" && onButton)) return;
    once = null;
    if (sheet.open || altKey) return;
    if (key === "Tab") {
      pointed = null;
      if (stale) refuse();
    }
    if (command && key.toLowerCase() !== "z" && code !== "KeyZ") return;
    if (!/^(.|Arrow.*|Enter|Backspace|Delete)$/.test(key) && !(stale && key === "Escape")) return;
    const digit = !command && key !== "?" && (/^(\d)$/.exec(key) ?? /^Digit(\d)/.exec(code))?.[1];
    const colour = digit && saved.shortcuts && find(`#colour-${+digit || 10}`);
    if (digit && !colour && !stale) return;
    event.preventDefault();
    const control = colour || (key === "Enter" && find("#validate")) || find("#main");
    queue({ at, key: [key, code, command, altKey, shiftKey] }, control);
    find("[data-selected]")?.focus();
  }

  const on = (target, kind, handler) =>
    target.addEventListener(kind, handler, { signal: listening.signal });
  on(document, "click", clicked);
  on(document, "keydown", typed);
  on(document, "pointerdown", (event) => {
    [press, strayed, dragged] = [event, 0, false];
  });
  on(document, "pointermove", (event) => {
    if (gripped()?.contains(under(event)) === false) {
      strayed = Math.max(strayed, apart(event, press));
    }
  });
  on(document, "pointerup", released);
  on(sheet, "close", () => {
    dialog = null;
    if (history.state === "dialog") history.back();
  });
  on(window, "popstate", () => sheet.close());
  return {
    stop() {
      listening.abort();
      return { inputs, refused, dialog, pointed: pointed === document.activeElement };
    },
  };
}
