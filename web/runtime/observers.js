// Stands in for MutationObserver inside PyScript, which looks through every change to the page for
// more Python to run. Once the game's own script has been found, that would only slow each tap.

const made = [];

class Observer extends globalThis.MutationObserver {
  constructor(callback) {
    super(callback);
    made.push(this);
  }
}

export function stopObserving() {
  for (const observer of made) observer.disconnect();
}

export { Observer as MutationObserver };
