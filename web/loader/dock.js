// Brings the previewed dock's main button into line with the board.

/** The main button looks ready only when the row is full. */
export function showReadiness() {
  const empty = document.querySelector("[data-state=current] .slot:not([data-colour])");
  document.getElementById("validate")?.toggleAttribute("data-partial", Boolean(empty));
}

/** Shows the main button that Python stored, arranged as views/ending.py arranges it. */
export function showMainButton(picture, language) {
  showReadiness();
  if (!Array.isArray(picture?.main) || picture.language !== language) return;
  const [action, value, label] = picture.main.map((part) => `${part}`.slice(0, 99));
  const row = document.querySelector(".dock .actions");
  const usual = row.querySelector(".primary");
  let main = [...row.children].find(({ dataset }) => dataset.action === action);
  if (!main) {
    main = Object.assign(row.appendChild(document.createElement("button")), { id: "step" });
    Object.assign(main.dataset, { action }, value && { value });
  } else if (main !== usual) {
    main.remove();
    row.children[row.children.length >> 1].before(main);
  }
  usual.removeAttribute("class");
  Object.assign(main, { className: "primary", textContent: label });
}
