// Starts PyScript, which runs the page's <script type="py">, and gives Python its helpers.
import { hooks } from "pyscript-core";
import { keepOffline } from "../loader/offline.js";
import { closest, describe, lastPress, morph, showEdit } from "./dom.js";
import { stopObserving } from "./observers.js";

// Its default would be compiled with Function(), which the security policy forbids.
hooks.worker.onBeforeRunAsync.clear();

hooks.main.onReady.add(({ interpreter }) => {
  stopObserving();
  const { handOver, bodies } = globalThis.codebreakerLoader;
  interpreter.registerJsModule("loader", {
    hand_over: handOver,
    morph,
    closest,
    describe,
    last_press: lastPress,
    show_edit: showEdit,
  });
  // Here rather than in the loader, whose every byte delays the first screen.
  addEventListener("py:done", () => {
    if (!("ready" in document.documentElement.dataset)) return;
    keepOffline({ bodies }).catch((error) => console.warn("Offline play is not ready:", error));
  });
});
