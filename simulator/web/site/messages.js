// What the page has to say. Everything is set as text, never as markup.

const told = new Set();

// Shows a message above the game until it is dismissed; each is shown only once.
export function tell(message) {
  if (told.has(message)) return;
  told.add(message);
  const notice = document.createElement("p");
  const dismiss = document.createElement("button");
  dismiss.textContent = "OK";
  dismiss.onclick = () => notice.remove();
  notice.append(message, dismiss);
  document.getElementById("notices").append(notice);
}

// Shows a message in place of the game's screen; "" shows the screen again.
export function cover(message) {
  const element = document.getElementById("cover");
  element.textContent = message;
  element.hidden = !message;
}
