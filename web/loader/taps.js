// Queues taps until Python can replay them. Only slots and the palette are previewed.
import { fill, select, slotsOf } from "./preview.js";

export function queueTaps(saved, parts, status) {
  const sheet = document.getElementById("dialog");
  const listening = new AbortController();
  const taps = [];
  let dialog = null;
  let armed = null;
  let waiting = false;

  function preview(control, action) {
    const slots = slotsOf(document.querySelector("[data-state=current]"));
    if (action === "slot") {
      if (control === armed) fill(control, null);
      armed = control.dataset.colour ? control : null;
      select(slots, control);
    } else {
      const at = slots.findIndex((slot) => "selected" in slot.dataset);
      fill(slots.at(at), control);
      armed = null;
      const next = [...slots.slice(at), ...slots].find((slot) => !slot.dataset.colour);
      if (next && saved.advances) select(slots, next);
    }
  }

  async function showRules() {
    const page = await (await fetch(`how-to-play-${saved.language}.html`)).text();
    if (listening.signal.aborted) return;
    const rules = new DOMParser().parseFromString(page, "text/html").getElementById("rules");
    Object.assign(rules, { id: "dialog-help", className: "dialog-body", tabIndex: 0 });
    sheet.firstElementChild.replaceChildren(
      parts.querySelector("#dialog-head").cloneNode(true),
      rules,
    );
    sheet.showModal();
    history.pushState("dialog", "");
  }

  function tapped({ target }) {
    const control = target.closest("button[data-action]");
    const { action, value = "" } = control?.dataset ?? {};
    if (action === "close" || target === sheet) {
      sheet.close();
    } else if (action === "open") {
      dialog = value;
      if (value === "help") showRules().catch(() => status.wait(control));
      else status.wait(control);
    } else if (control && !waiting) {
      taps.push([action, value]);
      // Past any other tap, the board shown would no longer be the one that taps apply to.
      waiting = action !== "slot" && action !== "place";
      if (waiting) status.wait(control, { lock: true });
      else preview(control, action);
    }
  }

  function typed({ code, key, target, ctrlKey, metaKey, altKey }) {
    if (ctrlKey || metaKey || altKey || sheet.open) return;
    const digit = saved.shortcuts && /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
    if (digit) document.getElementById(`colour-${+digit || 10}`)?.click();
    if (key === "Enter" && target === document.body) document.getElementById("validate")?.click();
    if (key === "Backspace" && !waiting) {
      taps.push(["backspace", ""]);
      waiting = true;
      status.wait(document.getElementById("main"), { lock: true });
    }
  }

  function closed() {
    dialog = null;
    if (history.state === "dialog") history.back();
  }

  const { signal } = listening;
  document.addEventListener("click", tapped, { signal });
  document.addEventListener("keydown", typed, { signal });
  sheet.addEventListener("close", closed, { signal });
  addEventListener("popstate", () => sheet.close(), { signal });
  return {
    stop() {
      listening.abort();
      return { taps, dialog };
    },
  };
}
