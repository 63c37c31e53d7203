// Shows progress and failure. Pyodide hangs silently on a bad file, so silence is failure too.

const SILENCE_MS = 12_000;

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

const reload = () => location.reload();
// A bad copy may be cached for a year, and would defeat every reload.
const refetch = (url) => fetch(url, { cache: "reload", signal: AbortSignal.timeout(3000) });

export function watchLoading() {
  const suspects = [];
  const bar = element("progress", { max: 1, value: 0 });
  let text = null;
  let failure = null;
  let timer = 0;
  let finished = false;

  function say(...nodes) {
    document.getElementById("loading-news")?.remove();
    if (!nodes.length) return;
    const news = element("div", { id: "loading-news" });
    news.append(...nodes);
    document.getElementById("message").append(news);
  }

  function fail(cause) {
    if (finished) return;
    clearTimeout(timer);
    failure = cause;
    if (!text) return;
    document.documentElement.dataset.failed = cause;
    const reason = element("p", { className: "warning", role: "alert", textContent: text(cause) });
    const retry = element("button", { className: "primary", textContent: text("retry") });
    retry.addEventListener("click", () => Promise.allSettled(suspects.map(refetch)).then(reload));
    say(reason, ...(cause === "webassembly" ? [] : [retry]));
  }

  function stillAlive() {
    if (finished || failure) return;
    clearTimeout(timer);
    timer = setTimeout(() => {
      fail(bar.value < 1 ? "network" : "start");
      // A stall may end by itself, unlike an error.
      failure = null;
    }, SILENCE_MS);
    if (document.documentElement.dataset.failed) {
      delete document.documentElement.dataset.failed;
      say();
    }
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
      document.querySelector("#header h1").after(label);
      if (failure) fail(failure);
    },
    wait(control, { lock = false, why = "waiting" } = {}) {
      control.setAttribute("aria-busy", "true");
      if (lock) document.getElementById("main").dataset.waiting = "";
      if (!document.documentElement.dataset.failed) {
        say(element("p", { className: "note", textContent: text(why) }));
      }
    },
    finish() {
      finished = true;
      clearTimeout(timer);
      delete document.documentElement.dataset.failed;
    },
  };
}
