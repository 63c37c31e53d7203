// Shows progress and failure. Silence may be either slowness or a hang, so it offers Retry too.

const SILENCE_MS = 12_000;

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

const reload = () => location.reload();
// A bad copy may be cached for a year, and would defeat every reload.
const refetch = (url) => fetch(url, { cache: "reload", signal: AbortSignal.timeout(3000) });

export function watchLoading(starts) {
  const suspects = [];
  const bar = element("progress", { className: "meter", max: 1, value: 0 });
  let text = null;
  let failure = null;
  let timer = 0;
  let finished = false;
  let slow = null;

  function say(...nodes) {
    document.getElementById("loading-news")?.remove();
    if (!nodes.length) return;
    const news = element("div", { id: "loading-news" });
    news.append(...nodes);
    // A first paint that failed may have left anything.
    (document.getElementById("message") ?? document.body).append(news);
  }

  function retryButton(className) {
    const onclick = () => {
      starts.retry();
      Promise.allSettled(suspects.map(refetch)).then(reload);
    };
    return element("button", { className, textContent: text("retry"), onclick });
  }

  function wayIn() {
    const onclick = starts.offer();
    if (!onclick) return [retryButton("primary")];
    return [
      element("p", { className: "note", textContent: text("rescue-note") }),
      element("button", { className: "primary", textContent: text("rescue"), onclick }),
      retryButton("link"),
    ];
  }

  function fail(cause) {
    if (finished) return;
    clearTimeout(timer);
    slow?.remove();
    failure = cause;
    if (!text) return;
    document.documentElement.dataset.failed = cause;
    const reason = element("p", { className: "warning", role: "alert", textContent: text(cause) });
    document.getElementById("dialog").close();
    if (cause === "start") say(reason, ...wayIn());
    else say(reason, ...(cause === "webassembly" ? [] : [retryButton("primary")]));
  }

  function saySlow() {
    if (!text) return stillAlive();
    const textContent = `${text(bar.value < 1 ? "slow-network" : "slow")} `;
    slow = element("div", { className: "note", textContent });
    slow.append(retryButton("link"));
    document.getElementById("message").append(slow);
  }

  function stillAlive() {
    if (finished || failure) return;
    clearTimeout(timer);
    timer = setTimeout(saySlow, SILENCE_MS);
    slow?.remove();
  }

  stillAlive();
  return {
    fail: (cause) => failure ?? fail(cause),
    stillAlive,
    suspect(url) {
      suspects.push(url);
      refetch(url).catch(() => {});
    },
    progress(fraction) {
      bar.value = fraction;
      stillAlive();
    },
    show(lookUp) {
      text = lookUp;
      const label = element("label", { id: "loading", textContent: text("loading") });
      label.append(bar);
      document.querySelector("#level-button").after(label);
      if (failure) fail(failure);
    },
    wait(control, { lock = false, why = "waiting" } = {}) {
      control.setAttribute("aria-busy", "true");
      if (lock) document.getElementById("main").dataset.waiting = "";
      if (!failure) say(element("p", { className: "note", textContent: text(why) }));
    },
    finish() {
      finished = true;
      clearTimeout(timer);
      delete document.documentElement.dataset.failed;
    },
  };
}
